import { diff } from '@shared/patch';
import { hitDiceCount, subtitleOf } from '@shared/rules/statistics';
import type { AssumedField, StatBlock } from '@shared/schema/stat-block';
import { abilities } from '@shared/vocabulary';

const isBlank = (value: unknown) =>
  value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);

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

function levelsOf(
  old: StatBlock,
  given: StatBlock,
): Pick<StatBlock, 'classes' | 'hitDice' | 'proficiency'> {
  if (given.assumed.includes('hitDiceCount')) {
    const { classes, hitDice, proficiency } = old;
    return { classes, hitDice, proficiency };
  }
  const gain = hitDiceCount(given) - hitDiceCount(old);
  const classes = raisedBy(old.classes, 'level', gain).filter(({ level }) => level <= 30);
  return {
    classes: given.classes.length ? given.classes : classes,
    hitDice: given.assumed.includes('hitDieSize')
      ? raisedBy(old.hitDice, 'count', gain)
      : given.hitDice,
    proficiency: given.proficiency,
  };
}

/** Another tool's newer sheet, over the old one: what the file does not give stays as it was. */
export function laidOver(old: StatBlock, given: StatBlock): StatBlock {
  const kept = (field: AssumedField) => (given.assumed.includes(field) ? old : given);
  const filled = Object.entries(given).filter(
    ([, value]) => value !== undefined && !isBlank(value),
  );
  const stats: StatBlock = {
    ...old,
    ...Object.fromEntries(filled),
    ...levelsOf(old, given),
    maxHp: kept('maxHp').maxHp,
    ac: kept('ac').ac,
    speeds: kept('speed').speeds,
    abilities: { ...given.abilities },
    // Medium is also what a file with no size is read as.
    size: given.size === 'medium' ? old.size : given.size,
    recoveryUses: given.recoveryUses || old.recoveryUses,
    // They may be the DM's own words.
    notes: old.notes || given.notes,
    assumed: given.assumed.filter((field) => old.assumed.includes(field)),
  };
  for (const ability of abilities) stats.abilities[ability] = kept(ability).abilities[ability];
  stats.features = stats.features.map((feature) => {
    const levelDice = old.features.find(({ name }) => name === feature.name)?.levelDice;
    return levelDice ? { levelDice, ...feature } : feature;
  });
  return stats;
}

export function changesText(old: StatBlock, next: StatBlock): string {
  const facts = (stats: StatBlock) => [subtitleOf(stats), `${stats.maxHp} HP`, `AC ${stats.ac}`];
  const after = facts(next);
  const changes = facts(old).flatMap((fact, i) =>
    fact === after[i] ? [] : `${fact} → ${after[i]}`,
  );
  return changes.join(', ') || (diff(old, next).length ? 'small changes' : 'nothing has changed');
}
