import { tableDiceFault } from '@shared/rules/injuries/table-odds';
import type { Range } from '@shared/rules/injuries/table-odds';

/** One row as it was written. An open end of its range ("20+") is infinite. */
export interface Entry extends Range {
  /** Empty when the name is yet to be cut from the text. */
  name: string;
  text: string;
  ending?: string;
  place?: string;
  worse?: { label: string; text: string };
}

export interface Written {
  /** What stands above the rows: a title, the headings. */
  above: string[];
  entries: Entry[];
  remarks: string[];
}

export const dice = String.raw`\d*d(?:\d+|%)(?: ?\+ ?\d*d\d+)*`;
const diceInHeading = new RegExp(String.raw`(?:^|\(|\broll (?:an? )?)(${dice})`, 'i');

/** The dice that the lines above the rows name, if a table can use them. */
export function statedDice(above: string[]): string | undefined {
  const stated = above
    .map((line) => diceInHeading.exec(line)?.[1]?.toLowerCase())
    .findLast(Boolean);
  if (stated && !tableDiceFault(stated)) return stated.replace(/^1d/, 'd').replace('%', '100');
}

const number = String.raw`[-−]?\d{1,4}(?:\.0+(?!\d))?`;
const less = 'or (?:less|lower|below|under)';
const more = String.raw`\+|(?:or|and) (?:more|higher|above|over|up)`;
const opening = new RegExp(
  String.raw`^'?([<≤]=?|[>≥]=?)? ?(${number})(?: ?(?:[-−‐-―~]+|to|\.\.|…|or(?= \d)) ?(${number})| ?(${less})| ?(${more}))?`,
  'i',
);

/** Percentile dice show 100 as 00. */
const totalOf = (text: string) => (text === '00' ? 100 : Number(text.replace('−', '-')));

/** The range that a text starts with, and the rest of it. */
export function leadingRange(text: string): (Range & { rest: string }) | null {
  const [all, sign = '', first, last, below, above] = opening.exec(text) ?? [];
  if (!all || !first) return null;
  const total = totalOf(first) + (sign === '<' ? -1 : sign === '>' ? 1 : 0);
  return {
    from: below || /[<≤]/.test(sign) ? -Infinity : total,
    to: above || /[>≥]/.test(sign) ? Infinity : last ? totalOf(last) : total,
    rest: text.slice(all.length),
  };
}

/** The range that is all of a cell. */
export function rangeIn(cell = ''): Range | null {
  const range = leadingRange(cell);
  return range && /^[.):*]?$/.test(range.rest) ? { from: range.from, to: range.to } : null;
}
