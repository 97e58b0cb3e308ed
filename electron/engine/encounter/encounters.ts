import { castOf } from '@shared/rules/past-fights';
import { isRecurring, partyOf, runningFightOf, takesPart } from '@shared/rules/roster';
import type { Encounter } from '@shared/schema/encounter';
import { withoutUndefined } from '../core/without-undefined';
import type { Commands } from '../core/handlers';
import { newCreature } from '../campaign/new-creature';
import type { Draft } from '../core/draft';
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
    const monsters = cast.filter((each) => !isRecurring(each));
    const copies = monsters.map(
      ({ stats, copy: number, alias, hidden, ally, concealing, lair, portraitId }) =>
        newCreature(draft, stats, {
          copy: number,
          alias,
          hidden,
          ally,
          concealing,
          lair,
          portraitId,
        }),
    );
    seat(draft, copy, [...npcs.map(({ id }) => draft.creature(id)), ...copies]);
    copies.forEach(({ seats: { [copy.id]: place } }, index) => {
      if (place) place.group = monsters[index]?.seats[original.id]?.group;
    });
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
