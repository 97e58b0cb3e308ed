import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import { movements } from '../../vocabulary';
import type { Movement } from '../../vocabulary';
import type { Modifier } from '../../schema/modifier';
import { findFlag, influencesOn, reasonOf } from './influences';
import type { Influence } from './influences';
import { acUnder, speedUnder } from './numbers';

/** A number that effects may have changed, with the reasons. */
export interface Explained {
  value: number;
  base: number;
  why: string[];
}

/** Effects on one number do not add up: the harshest applies. */
function lower(
  number: Explained,
  influences: Influence[],
  under: (modifier: Modifier) => number | null,
): Explained {
  let result = number;
  for (const influence of influences) {
    const value = under(influence.modifier);
    if (value !== null && value < result.value)
      result = { ...number, value, why: [...number.why, reasonOf(influence)] };
  }
  return result;
}

const plain = (base: number): Explained => ({ value: base, base, why: [] });

export const acOf = (creature: Creature, rules: Rules): Explained =>
  lower(plain(creature.stats.ac), influencesOn(creature, rules), (modifier) =>
    acUnder(modifier, creature.stats),
  );

const allOrigins: Influence['origin'][] = ['chart', 'injury', 'condition'];

/** The chart comes first, then Effect & Duration, then conditions, each on what the last left. */
export function speedsOf(
  creature: Creature,
  rules: Rules,
  origins = allOrigins,
): Partial<Record<Movement, Explained>> {
  const { speeds } = creature.stats;
  const influences = influencesOn(creature, rules);
  const grounding = findFlag(influences, 'loseSpecialSpeed');
  const fastest = (['fly', 'climb', 'swim'] as const).reduce((a, b) =>
    (speeds[b] ?? 0) > (speeds[a] ?? 0) ? b : a,
  );
  const result: Partial<Record<Movement, Explained>> = {};
  for (const movement of movements) {
    const base = speeds[movement];
    if (base === undefined) continue;
    let speed = plain(base);
    if (grounding && movement === fastest) speed = { value: 0, base, why: [reasonOf(grounding)] };
    for (const origin of origins) {
      const { value } = speed;
      const these = influences.filter((influence) => influence.origin === origin);
      speed = lower(speed, these, (modifier) => speedUnder(modifier, value));
    }
    result[movement] = speed;
  }
  return result;
}
