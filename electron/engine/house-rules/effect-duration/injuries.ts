import { Refusal } from '@shared/refusal';
import { effectTexts, locationOf, placeName } from '@shared/rules/injuries/injury-effects';
import { nameOf } from '@shared/rules/names';
import { curingLevel } from '@shared/rules/injuries/recovery';
import type { Creature } from '@shared/schema/creature';
import type { Injury, Place } from '@shared/schema/injury';
import { chartInjuryName } from '@shared/tables/chart';
import { aLevel } from '@shared/words';
import { withoutUndefined } from '../../core/without-undefined';
import type { Commands } from '../../core/handlers';
import { amendWound, closeWound, recordWound } from '../wound-history';
import type { Scene } from '../../core/draft';

export const courseOf = ({ severity, duration }: Pick<Injury, 'severity' | 'duration'>): string =>
  `Severity ${severity}, Duration ${duration}`;

/** "left arm injury", for the middle of a sentence. */
export const injuryName = (scene: Scene, { place }: Injury): string =>
  place ? `${placeName(place, scene.rules).toLowerCase()} injury` : 'injury';

export function requirePlace(scene: Scene, place: Place): Place {
  const location = locationOf(place, scene.rules);
  if (!location) throw new Refusal('This campaign has no such location.');
  return location.sided ? place : { locationId: location.id };
}

export function injuryOf(creature: Creature, id: string): Injury {
  const injury = creature.injuries.find((other) => other.id === id);
  if (!injury) throw new Refusal(`${nameOf(creature)} no longer has that injury.`);
  return injury;
}

export function inflict(
  scene: Scene,
  creature: Creature,
  course: Pick<Injury, 'severity' | 'duration'>,
  dealtBy: string,
): Injury {
  const id = scene.newId('i');
  const injury = { id, place: null, ...course, run: 0, dropped: [], chosen: [], own: [] };
  creature.injuries.push(injury);
  recordWound(scene, creature, { id, name: 'Injury', detail: courseOf(course), dealtBy });
  return injury;
}

export function placeInjury(scene: Scene, injury: Injury, place: Place): void {
  injury.place = requirePlace(scene, place);
  amendWound(scene, injury.id, { name: placeName(injury.place, scene.rules) });
}

export function tellEffects(scene: Scene, creature: Creature, injury: Injury): void {
  const effects = effectTexts(injury, creature.stats, scene.rules).join('; ') || 'no effect';
  scene.tell(creature, 'injury', `’s ${injuryName(scene, injury)}: ${effects}`);
}

export function cureBySpell(scene: Scene, creature: Creature, spellLevel: number): void {
  if (!scene.rules.effectAndDuration) return;
  const spell = `${aLevel(spellLevel)} spell`;
  for (const injury of creature.injuries.filter((each) => curingLevel(each) <= spellLevel)) {
    closeWound(scene, creature, injury.id, `Cured by ${spell}`);
    const detail = `${spellLevel} is more than Severity ${injury.severity} + Duration ${injury.duration}`;
    scene.tell(creature, 'mend', `’s ${injuryName(scene, injury)} is cured by ${spell}`, detail);
  }
}

export const injuryCommands = {
  addInjury(scene, { creatureId, place, severity, duration, dealtBy }) {
    const creature = scene.creature(creatureId);
    const injury = inflict(scene, creature, { severity, duration }, dealtBy ?? '');
    placeInjury(scene, injury, place);
    scene.tell(creature, 'injury', `is injured: ${courseOf(injury)}`, 'added by the DM');
    tellEffects(scene, creature, injury);
    return `adding an injury to ${nameOf(creature)}`;
  },

  editInjury(scene, { creatureId, injuryId, changes: { place, ...changes } }) {
    const creature = scene.creature(creatureId);
    const injury = injuryOf(creature, injuryId);
    if (changes.duration !== undefined && changes.duration !== injury.duration) injury.run = 0;
    Object.assign(injury, withoutUndefined(changes));
    if (place) placeInjury(scene, injury, place);
    const words = `’s ${injuryName(scene, injury)} is now ${courseOf(injury)}`;
    scene.tell(creature, 'plain', words, 'edited by the DM');
    return `editing ${nameOf(creature)}’s injury`;
  },

  removeInjury(scene, { creatureId, injuryId }) {
    const creature = scene.creature(creatureId);
    const charted = creature.chartInjuries.find(({ id }) => id === injuryId);
    const name = charted
      ? chartInjuryName(charted)
      : injuryName(scene, injuryOf(creature, injuryId));
    closeWound(scene, creature, injuryId, 'Removed by the DM');
    scene.tell(creature, 'mend', `’s ${name} is gone`, 'removed by the DM');
    return `removing ${nameOf(creature)}’s injury`;
  },
} satisfies Partial<Commands>;
