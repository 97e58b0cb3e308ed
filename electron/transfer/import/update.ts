import { followBonuses, hitDiceAfter, hitDieOfClass } from '@shared/rules/follow-level';
import { abilityBonus, hitDiceCount, initiativeBonus } from '@shared/rules/statistics';
import type { AssumedField, Feature, StatBlock } from '@shared/schema/stat-block';
import { abilities } from '@shared/vocabulary';
import type { Stated } from '../formats/common/found';
import { nameKey } from './names';

// Lays another tool's newer stat block over an older one.

const isBlank = (value: unknown) =>
  !value || (typeof value === 'object' && Object.keys(value).length === 0);

/** Levels gained go to the first entry, when the file does not say where. */
function raisedBy<K extends string, T extends Record<K, number>>(
  list: T[],
  key: K,
  gain: number,
): T[] {
  return list.map((each, index) =>
    index ? each : { ...each, [key]: Math.max(1, each[key] + gain) },
  );
}

function levelsOf(old: StatBlock, given: StatBlock): Pick<StatBlock, 'classes' | 'hitDice'> {
  const hasDie = !given.assumed.includes('hitDieSize');
  if (given.assumed.includes('hitDiceCount')) {
    const die = hasDie && old.hitDice.length === 1 && given.hitDice[0]?.die;
    const hitDice = die ? [{ count: hitDiceCount(old), die }] : old.hitDice;
    return { classes: old.classes, hitDice };
  }
  const gain = hitDiceCount(given) - hitDiceCount(old);
  if (!given.classes.length)
    return {
      classes: raisedBy(old.classes, 'level', gain).filter(({ level }) => level <= 30),
      hitDice: hasDie ? given.hitDice : raisedBy(old.hitDice, 'count', gain),
    };

  const sameClass = (a: string, b: string) =>
    nameKey(a).includes(nameKey(b)) || nameKey(b).includes(nameKey(a));
  const had = old.classes.map((each) =>
    given.classes.find(({ name }) => sameClass(name, each.name)),
  );
  const classes = [...new Set([...had.flatMap((each) => each ?? []), ...given.classes])];
  const startsAfresh = had.includes(undefined) || old.assumed.includes('hitDieSize');
  const isKnown = classes.every(({ name }) => hitDieOfClass(name));
  return {
    classes,
    hitDice:
      hasDie || (startsAfresh && isKnown) ? given.hitDice : hitDiceAfter(old, { ...old, classes }),
  };
}

export const featureKey = ({ section, name }: Feature): string => `${section} ${nameKey(name)}`;

/** Namesakes are replaced and the rest stay. What the DM set on one holds while its text does. */
function featuresOf(old: Feature[], given: Feature[]): Feature[] {
  const unclaimed = Map.groupBy(given, featureKey);
  const kept = old.map((feature) => {
    const next = unclaimed.get(featureKey(feature))?.shift();
    if (!next?.text || next.text === feature.text)
      return { ...feature, ...next, text: feature.text };
    return feature.levelDice ? { levelDice: feature.levelDice, ...next } : next;
  });
  return [
    ...kept,
    ...given.filter((feature) => unclaimed.get(featureKey(feature))?.includes(feature)),
  ];
}

function sensesOf(old: string, given: string): string {
  if (!/^passive perception \d+$/i.test(given)) return given || old;
  const passive = /passive perception \d+/i;
  return passive.test(old) ? old.replace(passive, given) : old ? `${old}, ${given}` : given;
}

/** What the file does not give stays as it was. With nothing `stated`, it is ours and gives all. */
export function laidOver(old: StatBlock, given: StatBlock, stated: Stated | undefined): StatBlock {
  const { name, kind } = old;
  if (!stated) return { ...given, name, kind };
  const from = (field: AssumedField) => (given.assumed.includes(field) ? old : given);
  const scores = { ...old.abilities };
  for (const ability of abilities) {
    const moved = abilityBonus(given, ability) !== abilityBonus(old, ability);
    // A modifier fits two scores, so the old one stands if it is one of them.
    const isNew = from(ability) === given || (stated.modifiers.includes(ability) && moved);
    if (isNew) scores[ability] = given.abilities[ability];
  }
  const levels = levelsOf(old, given);
  const cr = given.cr ?? old.cr;
  const newRank = kind === 'character' ? hitDiceCount(levels) !== hitDiceCount(old) : cr !== old.cr;
  const followed = followBonuses(old, {
    ...old,
    abilities: scores,
    proficiency: stated.proficiency || newRank ? given.proficiency : old.proficiency,
  });
  const merged = <Key extends 'saves' | 'skills' | 'speeds'>(key: Key): StatBlock[Key] =>
    stated.allBonuses && !isBlank(given[key]) ? given[key] : { ...followed[key], ...given[key] };

  const stats: StatBlock = {
    ...followed,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => !isBlank(value))),
    ...levels,
    name,
    kind,
    cr,
    size: stated.size ? given.size : old.size,
    proficiency: followed.proficiency,
    abilities: scores,
    maxHp: from('maxHp').maxHp,
    ac: from('ac').ac,
    saves: merged('saves'),
    skills: merged('skills'),
    speeds: from('speed') === old ? old.speeds : merged('speeds'),
    senses: sensesOf(old.senses, given.senses),
    features: featuresOf(old.features, given.features),
    legendaryActions:
      (stated.legendaryActions && given.legendaryActions) ||
      old.legendaryActions ||
      given.legendaryActions,
    ...(given.switches && { switches: { ...given.switches, ...old.switches } }),
    // They may be the DM's own words.
    notes: old.notes || given.notes,
    assumed: given.assumed.filter((field) => old.assumed.includes(field)),
  };
  const dex = abilityBonus(stats, 'dex');
  const extra =
    old.assumed.includes('dex') && old.initiative !== undefined
      ? old.initiative - dex
      : initiativeBonus(old) - abilityBonus(old, 'dex');
  stats.initiative = stated.initiative ? initiativeBonus(given) : dex + extra;
  if (stats.initiative === dex && old.initiative !== dex) delete stats.initiative;
  return stats;
}
