import { mostHitPoints } from '../../limits';
import type { Creature } from '../../schema/creature';
import type { Modifier } from '../../schema/modifier';
import type { StatBlock } from '../../schema/stat-block';
import { changeText } from '../../tables/modifier-text';
import type { Quantity } from '../../vocabulary';
import { within } from '../../within';
import { signed } from '../../words';
import { abilityBonus } from '../statistics';
import type { Influence } from './influences';

/** A number that effects may have changed, with the reasons. */
export interface Explained {
  value: number;
  base: number;
  why: string[];
}

export const plain = (base: number): Explained => ({ value: base, base, why: [] });

/** One line of a "why?". */
export const reasonOf = ({ from, modifier }: Influence): string =>
  `${from.name}: ${changeText(modifier)}`;

/** What one modifier makes of a number, or null when it is not about that. Dice are rolled elsewhere. */
export function changed(modifier: Modifier, on: Quantity, value: number): number | null {
  if (!('value' in modifier) || modifier.on !== on || typeof modifier.value !== 'number')
    return null;
  const by = modifier.value;
  if (modifier.kind === 'add') return Math.max(0, value + by);
  if (modifier.kind === 'multiply') return Math.floor(value * by);
  if (modifier.kind === 'set') return by;
  return modifier.kind === 'floor' ? Math.max(value, by) : Math.min(value, by);
}

/** The AC that one of an injury's modifiers leaves, or null when it is not about AC. */
export const acUnder = (modifier: Modifier, stats: StatBlock, ac = stats.ac): number | null =>
  modifier.kind === 'flag' && modifier.flag === 'unarmored'
    ? 10 + abilityBonus(stats, 'dex')
    : changed(modifier, 'ac', ac);

type Step = 'set' | 'raise' | 'lower' | 'multiply' | 'floor' | 'cap';

export function stepOf({ modifier }: Influence): Step | null {
  if (!('value' in modifier)) return null;
  return modifier.kind === 'add' ? (Number(modifier.value) > 0 ? 'raise' : 'lower') : modifier.kind;
}

const allSteps: Step[] = ['set', 'raise', 'lower', 'multiply', 'floor', 'cap'];

/** Applies the modifiers of one quantity, a step at a time. */
export function fold(
  start: Explained,
  influences: Influence[],
  on: Quantity,
  steps = allSteps,
): Explained {
  if (influences.length === 0) return start;
  const these = influences.filter(({ modifier }) => 'value' in modifier && modifier.on === on);
  let number = start;
  for (const step of these.length ? steps : [])
    for (const influence of these) {
      const value =
        stepOf(influence) === step ? changed(influence.modifier, on, number.value) : null;
      if (value !== null && value !== number.value)
        number = { ...number, value, why: [...number.why, reasonOf(influence)] };
    }
  return number;
}

export function maxHpUnder(
  { stats, maxHpChange }: Pick<Creature, 'stats' | 'maxHpChange'>,
  influences: Influence[],
): Explained {
  const why = maxHpChange ? [`Changed by ${signed(maxHpChange)}`] : [];
  const own = { value: stats.maxHp + maxHpChange, base: stats.maxHp, why };
  const folded = fold(own, influences, 'maxHp');
  return { ...folded, value: within(folded.value, 1, mostHitPoints) };
}
