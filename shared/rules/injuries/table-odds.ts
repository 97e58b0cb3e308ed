import { chancesOf, formulaFault } from '../../dice';
import type { InjuryTable, TableRow } from '../../schema/injury-table';

type Ranges = Pick<InjuryTable, 'dice' | 'rows'>;
export type Range = Pick<TableRow, 'from' | 'to'>;

const mostDice = 20;
const mostPips = 1000;

/** Why a table cannot use these dice, or null when it can. */
export function tableDiceFault(text: string): string | null {
  const fault = formulaFault(text);
  if (fault) return fault;
  if (/k/i.test(text)) return 'A table adds up all of its dice, so none can be kept or dropped.';
  const dice = [...text.replaceAll('%', '100').matchAll(/(\d*)d(\d+)/gi)].map(
    ([, count, sides]) => ({ count: Number(count || 1), sides: Number(sides) }),
  );
  const count = dice.reduce((sum, die) => sum + die.count, 0);
  if (count === 0) return 'A table needs at least one die, such as d20 or 2d6.';
  const pips = dice.reduce((sum, die) => sum + die.count * die.sides, 0);
  return count > mostDice || pips > mostPips || /\d{5}/.test(text)
    ? `A table can roll at most ${mostDice} dice, which add up to at most ${mostPips}.`
    : null;
}

const covers = ({ from, to }: Range, total: number) => from <= total && total <= to;

/** Where rows overlap, the first counts. */
export const rowAt = ({ rows }: Ranges, total: number): TableRow | undefined =>
  rows.find((row) => covers(row, total));

export const rangeText = ({ from, to }: Range): string =>
  (from === to ? `${from}` : `${from}–${to}`).replaceAll('-', '−');

function runsOf(totals: number[]): Range[] {
  const runs: Range[] = [];
  for (const total of totals) {
    const last = runs.at(-1);
    if (last?.to === total - 1) last.to = total;
    else runs.push({ from: total, to: total });
  }
  return runs;
}

export interface TableOdds {
  /** By row id. */
  chances: Map<string, number>;
  /** Totals that the dice can give, and that no row or several rows have. */
  gaps: Range[];
  overlaps: Range[];
  /** Rows that the dice never lead to. */
  unreachable: TableRow[];
}

export function oddsOf(table: Ranges): TableOdds {
  const chances = new Map(table.rows.map(({ id }) => [id, 0]));
  const [gaps, overlaps]: [number[], number[]] = [[], []];
  for (const [total, chance] of [...chancesOf(table.dice)].sort(([a], [b]) => a - b)) {
    const [first, second] = table.rows.filter((row) => covers(row, total));
    if (first) chances.set(first.id, (chances.get(first.id) ?? 0) + chance);
    else gaps.push(total);
    if (second) overlaps.push(total);
  }
  const unreachable = table.rows.filter(({ id }) => !chances.get(id));
  return { chances, gaps: runsOf(gaps), overlaps: runsOf(overlaps), unreachable };
}
