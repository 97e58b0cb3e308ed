import { ownStats } from '@shared/rules/forms';
import { rowsOf } from '@shared/rules/encounter/groups';
import { castOf } from '@shared/rules/encounter/past-fights';
import { isRecurring, partyOf, runningFightOf, takesPart } from '@shared/rules/roster';
import type { Encounter } from '@shared/schema/encounter';
import { withoutUndefined } from '../core/without-undefined';
import type { Commands } from '../core/handlers';
import { newCreature } from '../campaign/new-creature';
import type { Draft } from '../core/draft';
import { seatOf } from './open-encounter';
import { forgetCast } from './past-fights';
import { seat, vacate } from './seats';

export function pauseRunningFight(draft: Draft): void {
  const running = runningFightOf(draft.campaign);
  if (!running) return;
  draft.encounter(running.id).status = 'paused';
  draft.campaign.notices = [];
  draft.log({ tone: 'heading', text: `${running.name} is paused` });
}

/** Prepares an encounter with nobody in it, without opening it. */
export const emptyEncounter = (draft: Draft, name: string): Encounter =>
  draft.put('encounters', {
    id: draft.newId('e'),
    name,
    notes: '',
    status: 'prepared',
    order: [],
    round: 0,
    activeId: null,
    shownTurn: { activeId: null, round: 0 },
    attacks: [],
    calledShots: [],
    lettersUsed: 0,
    defeated: [],
    summary: null,
  } as Encounter);

/** Prepares and opens an encounter that holds the party. */
export function createEncounter(draft: Draft, name?: string): Encounter {
  pauseRunningFight(draft);
  const count = Object.keys(draft.campaign.encounters).length;
  const encounter = emptyEncounter(draft, name ?? `Encounter ${count + 1}`);
  draft.campaign.openEncounterId = encounter.id;
  const party = partyOf(draft.campaign).filter(takesPart);
  seat(
    draft,
    encounter,
    party.map(({ id }) => draft.creature(id)),
  );
  return encounter;
}

export function emptySeats(draft: Draft, encounter: Encounter): void {
  for (const id of encounter.order) vacate(draft, encounter, id);
  encounter.order = [];
}

export const encounterCommands = {
  createEncounter: (draft, { name }) => `creating ${createEncounter(draft, name).name}`,

  openEncounter(draft, { encounterId }) {
    const { name } = draft.encounter(encounterId);
    if (draft.campaign.openEncounterId !== encounterId) pauseRunningFight(draft);
    draft.campaign.openEncounterId = encounterId;
    return `opening ${name}`;
  },

  editEncounter(draft, { encounterId, name, notes }) {
    const encounter = Object.assign(
      draft.encounter(encounterId),
      withoutUndefined({ name, notes }),
    );
    return `editing ${encounter.name}`;
  },

  copyEncounter(draft, { encounterId }) {
    const original = draft.encounter(encounterId);
    const copy = createEncounter(draft, `${original.name.slice(0, 190)} (copy)`);
    copy.notes = original.notes;
    const cast = castOf(draft.campaign, original);
    const npcs = cast.filter(({ stats, dead }) => stats.kind === 'npc' && !dead);
    const monsters = cast.filter((each) => !isRecurring(each) && !each.summoned);
    const copies = monsters.map((monster) => {
      const { copy: number, alias, ally, concealing, lair } = monster;
      const hidden = monster.seats[original.id]?.beganHidden ?? monster.hidden;
      const given = { copy: number, alias, hidden, ally, concealing, lair };
      return newCreature(draft, ownStats(monster), given);
    });
    const seated = [...npcs.map(({ id }) => draft.creature(id)), ...copies];
    const models = [...npcs, ...monsters];
    seat(draft, copy, seated);
    seated.forEach((creature, index) => {
      const { group, folded, arrives } = models[index]?.seats[original.id] ?? {};
      const waiting = arrives ? true : undefined;
      Object.assign(seatOf(creature, copy), withoutUndefined({ group, folded, arrives, waiting }));
    });
    copy.order = rowsOf(draft.campaign, copy).flat();
    return `copying ${original.name}`;
  },

  deleteEncounter(draft, { encounterId }) {
    const encounter = draft.encounter(encounterId);
    emptySeats(draft, encounter);
    forgetCast(draft, encounter);
    draft.remove('encounters', encounterId);
    if (draft.campaign.openEncounterId === encounterId) draft.campaign.openEncounterId = null;
    return `deleting ${encounter.name}`;
  },
} satisfies Partial<Commands>;
