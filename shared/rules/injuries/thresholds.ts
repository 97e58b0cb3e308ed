import type { StatBlock } from '../../schema/stat-block';
import { injuryLevels } from '../../vocabulary';
import type { InjuryLevel } from '../../vocabulary';
import { abilityBonus, hitDiceCount } from '../statistics';

export interface Thresholds {
  maxHp: number;
  /** Damage of this much or more is massive. */
  massive: number;
  /** At this many hit points or fewer. A `critical` of 0 means never. */
  wounded: number;
  critical: number;
}

export function thresholdsFor(stats: StatBlock, maxHp: number): Thresholds {
  const grit = hitDiceCount(stats) + abilityBonus(stats, 'con');
  return {
    maxHp,
    massive: Math.ceil(maxHp / 2),
    wounded: Math.floor(maxHp / 2),
    critical: Math.max(0, Math.min(grit, Math.floor(maxHp / 4))),
  };
}

export function levelAt(hp: number, { maxHp, wounded, critical }: Thresholds): InjuryLevel {
  if (hp === 0) return 'dying';
  if (hp >= maxHp) return 'uninjured';
  if (hp <= critical) return 'critical';
  return hp <= wounded ? 'wounded' : 'bloodied';
}

export const isWorse = (level: InjuryLevel, than: InjuryLevel): boolean =>
  injuryLevels.indexOf(level) > injuryLevels.indexOf(than);
