import { diff } from '@shared/patch';
import { subtitleOf } from '@shared/rules/statistics';
import type { AssumedField, StatBlock } from '@shared/schema/stat-block';
import { abilities } from '@shared/vocabulary';

const isBlank = (value: unknown) =>
  value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);

/** Another tool's newer sheet, over the old one: what the file does not give stays as it was. */
export function laidOver(old: StatBlock, given: StatBlock): StatBlock {
  const guessed = (field: AssumedField) => given.assumed.includes(field);
  const kept = (field: AssumedField) => (guessed(field) ? old : given);
  const stats: StatBlock = {
    ...old,
    ...Object.fromEntries(
      Object.entries(given).filter(([, value]) => value !== undefined && !isBlank(value)),
    ),
    maxHp: kept('maxHp').maxHp,
    ac: kept('ac').ac,
    speeds: kept('speed').speeds,
    abilities: { ...given.abilities },
    recoveryUses: given.recoveryUses || old.recoveryUses,
    assumed: given.assumed.filter((field) => old.assumed.includes(field)),
  };
  for (const ability of abilities) stats.abilities[ability] = kept(ability).abilities[ability];
  const [oldDice] = old.hitDice;
  if (guessed('hitDiceCount')) {
    stats.hitDice = old.hitDice;
    stats.proficiency = old.proficiency;
    if (old.classes.length) stats.classes = old.classes;
  } else if (guessed('hitDieSize') && oldDice)
    stats.hitDice = given.hitDice.map(({ count }) => ({ count, die: oldDice.die }));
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
