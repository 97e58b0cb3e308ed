import type { Pool } from '../schema/command';
import type { Creature } from '../schema/creature';
import type { Feature, StatBlock } from '../schema/stat-block';
import { hitDieSizes } from '../vocabulary';
import type { HitDieSize } from '../vocabulary';
import { countOfDie } from './statistics';

/** Null for a feature with no limit. */
export function usesOf({ limit }: Feature): number | null {
  if (!limit) return null;
  return limit.per === 'recharge' ? 1 : limit.uses;
}

export const timesSpent = (spent: string[], name: string): number =>
  spent.reduce((count, each) => count + Number(each === name), 0);

export const usesLeft = ({ spent }: Creature, feature: Feature): number =>
  Math.max(0, (usesOf(feature) ?? Infinity) - timesSpent(spent.features, feature.name));

export const legendaryResistanceOf = (stats: StatBlock): Feature | undefined =>
  stats.features.find(({ name, limit }) => limit && /^legendary resistance/i.test(name));

/** The legendary actions that it can still pay for, by their positions in its stat block. */
export function legendaryOptions(creature: Creature): [number, Feature][] {
  const { left } = poolOf(creature, 'legendaryActions');
  return [...creature.stats.features.entries()].filter(
    ([, feature]) =>
      feature.section === 'legendary' &&
      (feature.cost ?? 1) <= left &&
      usesLeft(creature, feature) > 0,
  );
}

export const recoveryUsesLeft = ({ stats, spent }: Creature): number =>
  Math.max(0, stats.recoveryUses - spent.recovery);

/** The levels of the expended slots that Recovery may bring back, highest first. */
export const recoverableSlots = ({ stats, spent }: Creature): number[] =>
  stats.spellSlots
    .map((_, index) => index + 1)
    .filter((level) => level <= stats.proficiency / 2 && spent.slots[level - 1])
    .reverse();

/** Each size of hit die that it has, largest first. */
export const hitDiceOf = (creature: Creature): { die: HitDieSize; count: number; left: number }[] =>
  [...hitDieSizes].reverse().flatMap((die) => {
    const count = countOfDie(creature.stats, die);
    const spent = creature.spent.hitDice.filter((size) => size === die).length;
    return count ? [{ die, count, left: Math.max(0, count - spent) }] : [];
  });

/** How many it has of something that it spends, and how many of those are left. */
export function poolOf({ stats, spent }: Creature, pool: Pool): { count: number; left: number } {
  const of = (count = 0, used = 0) => ({ count, left: Math.max(0, count - used) });
  if (pool === 'legendaryActions') return of(stats.legendaryActions, spent.legendaryActions);
  if (pool === 'recovery') return of(stats.recoveryUses, spent.recovery);
  if ('slot' in pool) return of(stats.spellSlots[pool.slot - 1], spent.slots[pool.slot - 1]);
  if ('hitDie' in pool)
    return of(
      countOfDie(stats, pool.hitDie),
      spent.hitDice.filter((die) => die === pool.hitDie).length,
    );
  const feature = stats.features.find(({ name }) => name === pool.feature);
  return of((feature && usesOf(feature)) ?? 1, timesSpent(spent.features, pool.feature));
}
