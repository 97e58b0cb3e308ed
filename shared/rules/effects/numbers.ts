import type { Modifier } from '../../schema/modifier';
import type { StatBlock } from '../../schema/stat-block';
import { abilityBonus } from '../statistics';

/** The AC that one modifier leaves, or null when it is not about AC. */
export function acUnder(modifier: Modifier, stats: StatBlock): number | null {
  if (modifier.kind === 'acPenalty') return Math.max(0, stats.ac - modifier.value);
  if (modifier.kind === 'acCap') return modifier.value;
  const unarmored = modifier.kind === 'flag' && modifier.flag === 'unarmored';
  return unarmored ? 10 + abilityBonus(stats, 'dex') : null;
}

/** The speed that one modifier leaves, or null when it is not about speed. */
export function speedUnder(modifier: Modifier, speed: number): number | null {
  if (modifier.kind === 'speedPenalty') return Math.max(0, speed - modifier.value);
  if (modifier.kind !== 'flag') return null;
  if (modifier.flag === 'halfSpeed') return Math.floor(speed / 2);
  return modifier.flag === 'noSpeed' ? 0 : null;
}
