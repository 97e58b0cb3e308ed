import { Refusal } from '@shared/refusal';
import { effectTexts, locationOf, placeName } from '@shared/rules/injuries/injury-effects';
import { tableInjuryName } from '@shared/rules/injuries/tables';
import { nameOf } from '@shared/rules/names';
import type { Creature } from '@shared/schema/creature';
import type { Injury, Place } from '@shared/schema/injury';
import { removedByDm } from '@shared/vocabulary';
import { aLevel } from '@shared/words';
import type { Draft } from '../../core/draft';
import type { Commands } from '../../core/handlers';
import { withoutUndefined } from '../../core/without-undefined';
import { amendWound, closeWound, recordWound } from '../wound-history';

export const courseOf = ({ severity, duration }: Pick<Injury, 'severity' | 'duration'>): string =>
  `Severity ${severity}, Duration ${duration}`;

/** "left arm injury", for the middle of a sentence. */
export const injuryName = (draft: Draft, { place }: Injury): string =>
  place ? `${placeName(place, draft.rules).toLowerCase()} injury` : 'injury';

export function requirePlace(draft: Draft, place: Place): Place {
  const location = locationOf(place, draft.rules);
  if (!location) throw new Refusal('This campaign has no such location.');
  return location.sided ? place : { locationId: location.id };
}

export function injuryOf(creature: Creature, id: string): Injury {
  const injury = creature.injuries.find((other) => other.id === id);
  if (!injury) throw new Refusal(`${nameOf(creature)} no longer has that injury.`);
  return injury;
}

export function inflict(
  draft: Draft,
  creature: Creature,
  course: Pick<Injury, 'severity' | 'duration'>,
  dealtBy: string,
): Injury {
  const id = draft.newId('i');
  const injury = { id, place: null, ...course, run: 0, dropped: [], chosen: [], own: [] };
  creature.injuries.push(injury);
  recordWound(draft, creature, { id, name: 'Injury', detail: courseOf(course), dealtBy });
  return injury;
}

export function placeInjury(draft: Draft, injury: Injury, place: Place): void {
  injury.place = requirePlace(draft, place);
  amendWound(draft, injury.id, { name: placeName(injury.place, draft.rules) });
}

/** The history says how bad it was when dealt. Once it has eased, a correction is noted beside that. */
function correctHistory(draft: Draft, injury: Injury, was: string): void {
  const [dealt] = draft.campaign.history[injury.id]?.detail.split(';') ?? [];
  const now = courseOf(injury);
  if (now !== was)
    amendWound(draft, injury.id, { detail: dealt === was ? now : `${dealt}; corrected to ${now}` });
}

export function tellEffects(draft: Draft, creature: Creature, injury: Injury): void {
  if (!draft.reported) return;
  const effects = effectTexts(injury, creature.stats, draft.rules).join('; ') || 'no effect';
  draft.tell(creature, 'injury', `’s ${injuryName(draft, injury)}: ${effects}`);
}

export function cureBySpell(
  draft: Draft,
  creature: Creature,
  injury: Injury,
  spellLevel: number,
): void {
  const spell = `${aLevel(spellLevel)} spell`;
  closeWound(draft, creature, injury.id, `Cured by ${spell}`);
  const detail = `${spellLevel} is more than Severity ${injury.severity} + Duration ${injury.duration}`;
  draft.tell(creature, 'mend', `’s ${injuryName(draft, injury)} is cured by ${spell}`, detail);
}

export const injuryCommands = {
  addInjury(draft, { creatureId, place, severity, duration, dealtBy }) {
    const creature = draft.creature(creatureId);
    const injury = inflict(draft, creature, { severity, duration }, dealtBy ?? '');
    placeInjury(draft, injury, place);
    draft.tell(creature, 'injury', `is injured: ${courseOf(injury)}`, 'added by the DM');
    tellEffects(draft, creature, injury);
    return `adding an injury to ${nameOf(creature)}`;
  },

  editInjury(draft, { creatureId, injuryId, changes: { place, ...changes } }) {
    const creature = draft.creature(creatureId);
    const injury = injuryOf(creature, injuryId);
    if (changes.duration !== undefined && changes.duration !== injury.duration) injury.run = 0;
    const was = courseOf(injury);
    Object.assign(injury, withoutUndefined(changes));
    correctHistory(draft, injury, was);
    if (place) placeInjury(draft, injury, place);
    const words = `’s ${injuryName(draft, injury)} is now ${courseOf(injury)}`;
    draft.tell(creature, 'plain', words, 'edited by the DM');
    return `editing ${nameOf(creature)}’s injury`;
  },

  removeInjury(draft, { creatureId, injuryId }) {
    const creature = draft.creature(creatureId);
    const fromTable = creature.tableInjuries.find(({ id }) => id === injuryId);
    const name = fromTable
      ? tableInjuryName(fromTable)
      : injuryName(draft, injuryOf(creature, injuryId));
    closeWound(draft, creature, injuryId, removedByDm);
    draft.tell(creature, 'mend', `’s ${name} is gone`, 'removed by the DM');
    return `removing ${nameOf(creature)}’s injury`;
  },
} satisfies Partial<Commands>;
