import { Refusal } from './refusal';
import { rememberedByText } from './remembered';

const mostDice = 1000;
const mostSides = 1000;

interface DiceTerm {
  sign: 1 | -1;
  count: number;
  sides: number;
  keep?: { highest: boolean; count: number };
}

export interface Formula {
  dice: DiceTerm[];
  bonus: number;
}

const termPattern = /^([+-]?)(?:(\d*)d(\d+|%)(?:k([hl]?)(\d*))?|(\d{1,7}))$/;

/** Reads `2d6 + 3`, `d20 - 1d4`, `4d6kh3` and plain numbers; refuses anything else. */
export function readFormula(text: string): Formula {
  const formula: Formula = { dice: [], bonus: 0 };
  const terms = text
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .split(/(?=[+-])/)
    .map((term) => term.trim().replace(/^([+-])\s+/, '$1'))
    .filter(Boolean);
  if (terms.length === 0) throw new Refusal('Type some dice, such as 2d6+3.');
  for (const term of terms) {
    const match = termPattern.exec(term);
    if (!match) throw new Refusal(`“${text.slice(0, 40)}” is not a roll. Try 2d6+3.`);
    const [, minus, count, sides, keep, kept, flat] = match;
    const sign = minus === '-' ? -1 : 1;
    if (flat) {
      formula.bonus += sign * Number(flat);
      continue;
    }
    const die: DiceTerm = {
      sign,
      count: Number(count || 1),
      sides: sides === '%' ? 100 : Number(sides),
    };
    if (die.sides < 1 || die.sides > mostSides)
      throw new Refusal(`A die has from 1 to ${mostSides} sides.`);
    if (keep !== undefined) die.keep = { highest: keep !== 'l', count: Number(kept || 1) };
    formula.dice.push(die);
  }
  if (formula.dice.reduce((sum, die) => sum + die.count, 0) > mostDice)
    throw new Refusal(`One roll can have at most ${mostDice} dice.`);
  return formula;
}

/** The same few are rolled again and again. */
const knownFormula = rememberedByText<Formula>(20_000);

/** Why the text is not a roll, or null when it is one. */
export function formulaFault(text: string): string | null {
  try {
    readFormula(text);
    return null;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Kept dice count as plain ones. */
export function meanOf(text: string): number {
  const { dice, bonus } = readFormula(text);
  const mean = (die: DiceTerm) =>
    (die.sign * Math.min(die.count, die.keep?.count ?? die.count) * (die.sides + 1)) / 2;
  return dice.reduce((sum, die) => sum + mean(die), bonus);
}

/** Rounded down, as stat blocks print it. */
export const averageOf = (text: string): number => Math.floor(meanOf(text));

export interface Rolled {
  total: number;
  /** Such as `2d6+3 (4, 5)`. */
  text: string;
}

/** A critical hit rolls every die twice and adds the bonus once. */
export function rollFormula(text: string, roll: (sides: number) => number, crit = false): Rolled {
  const { dice, bonus } = knownFormula(text, readFormula);
  let total = bonus;
  let shown = '';
  for (const { sign, count, sides, keep } of crit ? [...dice, ...dice] : dice) {
    const faces: number[] = [];
    while (faces.length < count) faces.push(roll(sides));
    for (const face of faces) shown += shown ? `, ${face}` : face;
    if (keep) faces.sort((a, b) => (keep.highest ? b - a : a - b)).splice(keep.count);
    for (const face of faces) total += sign * face;
  }
  return { total, text: shown ? `${text} (${shown})` : text };
}

/** The chance of each total, for dice that are all kept. */
export function chancesOf(text: string): Map<number, number> {
  const { dice, bonus } = readFormula(text);
  let chances = new Map([[bonus, 1]]);
  for (const { sign, count, sides } of dice)
    for (let rolled = 0; rolled < count; rolled++) {
      const next = new Map<number, number>();
      for (const [sum, chance] of chances)
        for (let face = 1; face <= sides; face++)
          next.set(sum + sign * face, (next.get(sum + sign * face) ?? 0) + chance / sides);
      chances = next;
    }
  return chances;
}

/** Dice that are added to a roll: few and plain, so that their odds are quick to work out. */
export const isBonusDice = (text: string): boolean =>
  /^-?(?:[1-9]|1\d|20)?d(?:[1-9]|1\d|20)$/.test(text);

export const highestOf = (text: string): number => {
  const { dice, bonus } = readFormula(text);
  const most = ({ sign, count, sides, keep }: DiceTerm) =>
    Math.min(count, keep?.count ?? count) * (sign > 0 ? sides : -1);
  return dice.reduce((sum, die) => sum + most(die), bonus);
};
