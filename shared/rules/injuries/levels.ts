import { mostHitPoints } from '../../limits';
import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import { editions } from '../../tables/editions';
import { injuryLevels } from '../../vocabulary';
import type { InjuryLevel } from '../../vocabulary';
import { capital } from '../../words';
import { abilityBonus, hitDiceCount } from '../statistics';

export function maxHpOf(creature: Creature, rules: Rules): number {
  const halved = editions[rules.edition].exhaustion[creature.exhaustion - 1]?.halvesMaxHp;
  const maxHp = Math.min(mostHitPoints, creature.stats.maxHp + creature.maxHpChange);
  return Math.max(1, halved ? Math.floor(maxHp / 2) : maxHp);
}

export interface Thresholds {
  maxHp: number;
  /** Damage of this much or more is massive. */
  massive: number;
  /** At this many hit points or fewer. A `critical` of 0 means never. */
  wounded: number;
  critical: number;
}

export function thresholdsOf(creature: Creature, rules: Rules): Thresholds {
  const maxHp = maxHpOf(creature, rules);
  const grit = hitDiceCount(creature.stats) + abilityBonus(creature.stats, 'con');
  return {
    maxHp,
    massive: Math.ceil(maxHp / 2),
    wounded: Math.floor(maxHp / 2),
    critical: Math.max(0, Math.min(grit, Math.floor(maxHp / 4))),
  };
}

export function levelOf(creature: Creature, rules: Rules, hp = creature.hp): InjuryLevel {
  if (creature.dead) return 'dead';
  if (hp === 0) return 'dying';
  const { maxHp, wounded, critical } = thresholdsOf(creature, rules);
  if (hp >= maxHp) return 'uninjured';
  if (hp <= critical) return 'critical';
  return hp <= wounded ? 'wounded' : 'bloodied';
}

/** The five that a campaign can rename. */
export const livingLevels = injuryLevels.filter((level) => level !== 'dead');

export const levelName = (level: InjuryLevel, { levelNames }: Pick<Rules, 'levelNames'>): string =>
  levelNames?.[level] ?? capital(level);

export const isWorse = (level: InjuryLevel, than: InjuryLevel): boolean =>
  injuryLevels.indexOf(level) > injuryLevels.indexOf(than);

/** At 0 HP, alive and not stable. */
export const isMakingDeathSaves = (creature: Creature): boolean =>
  creature.hp === 0 && !creature.dead && !creature.stable;
