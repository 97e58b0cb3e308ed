import {
  combatantsOf,
  isRecurring,
  partyOf,
  runningFightOf,
  takesPart,
} from '@shared/rules/roster';
import type { Encounter } from '@shared/schema/encounter';
import { withoutUndefined } from '../core/without-undefined';
import type { Commands } from '../core/handlers';
import { newCreature } from '../campaign/new-creature';
import type { Scene } from '../core/draft';
import { seat, vacate } from './seats';

export function pauseRunningFight(scene: Scene): void {
  const running = runningFightOf(scene.campaign);
  if (!running) return;
  scene.encounter(running.id).status = 'paused';
  scene.campaign.notices = [];
  scene.log({ tone: 'heading', text: `${running.name} is paused` });
}

/** Prepares an encounter with nobody in it, without opening it. */
export const emptyEncounter = (scene: Scene, name: string): Encounter =>
  scene.put('encounters', {
    id: scene.newId('e'),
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
export function createEncounter(scene: Scene, name?: string): Encounter {
  pauseRunningFight(scene);
  const count = Object.keys(scene.campaign.encounters).length;
  const encounter = emptyEncounter(scene, name ?? `Encounter ${count + 1}`);
  scene.campaign.openEncounterId = encounter.id;
  const party = partyOf(scene.campaign).filter(takesPart);
  seat(
    scene,
    encounter,
    party.map(({ id }) => scene.creature(id)),
  );
  return encounter;
}

export function emptySeats(scene: Scene, encounter: Encounter): void {
  for (const id of encounter.order) vacate(scene, encounter, id);
  encounter.order = [];
}

export const encounterCommands = {
  createEncounter: (scene, { name }) => `creating ${createEncounter(scene, name).name}`,

  openEncounter(scene, { encounterId }) {
    const { name } = scene.encounter(encounterId);
    if (scene.campaign.openEncounterId !== encounterId) pauseRunningFight(scene);
    scene.campaign.openEncounterId = encounterId;
    return `opening ${name}`;
  },

  editEncounter(scene, { encounterId, name, notes }) {
    const encounter = Object.assign(
      scene.encounter(encounterId),
      withoutUndefined({ name, notes }),
    );
    return `editing ${encounter.name}`;
  },

  copyEncounter(scene, { encounterId }) {
    const original = scene.encounter(encounterId);
    const copy = createEncounter(scene, `${original.name.slice(0, 190)} (copy)`);
    copy.notes = original.notes;
    const cast = combatantsOf(scene.campaign, original);
    const npcs = cast.filter(({ stats, dead }) => stats.kind === 'npc' && !dead);
    const monsters = cast.filter((each) => !isRecurring(each));
    const copies = monsters.map(({ stats, copy: number, alias, hidden, ally, concealing, lair }) =>
      newCreature(scene, stats, { copy: number, alias, hidden, ally, concealing, lair }),
    );
    seat(scene, copy, [...npcs.map(({ id }) => scene.creature(id)), ...copies]);
    copies.forEach(({ seats: { [copy.id]: place } }, index) => {
      if (place) place.group = monsters[index]?.seats[original.id]?.group;
    });
    return `copying ${original.name}`;
  },

  deleteEncounter(scene, { encounterId }) {
    const encounter = scene.encounter(encounterId);
    emptySeats(scene, encounter);
    scene.remove('encounters', encounterId);
    if (scene.campaign.openEncounterId === encounterId) scene.campaign.openEncounterId = null;
    return `deleting ${encounter.name}`;
  },
} satisfies Partial<Commands>;
