import { Refusal } from '@shared/refusal';
import { nameOf } from '@shared/rules/names';
import { openEncounterOf } from '@shared/rules/roster';
import type { Creature, Seat } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import type { Draft } from '../core/draft';

/** The open encounter, ready to edit. */
export function openEncounter(draft: Draft): Encounter {
  const encounter = openEncounterOf(draft.campaign);
  if (!encounter) throw new Refusal('No encounter is open.');
  if (encounter.status === 'ended') throw new Refusal('This fight is over. Start a new encounter.');
  return draft.encounter(encounter.id);
}

export function seatOf(creature: Creature, encounter: Encounter): Seat {
  const seat = creature.seats[encounter.id];
  if (!seat) throw new Refusal(`${nameOf(creature)} is not in this encounter.`);
  return seat;
}
