import { chancesOf } from '@shared/dice';
import { leadingRange, statedDice } from './entry';

// What copying from a page does to a table's lines, undone before they are read.

/** Before a roll that has a name after it. */
const beforeRow = /(?<!\bDC) (?=\d{1,3}(?:[-‐-―]\d{1,3}|\+)?[.):]? \p{Lu})/u;

/** Some readers copy all the rows as one line. Each starts where the one before ended. */
export function partRunOn(line: string): string[] {
  const [above = '', ...pieces] = ` ${line}`.split(beforeRow);
  const lines = [above];
  let next: number | undefined;
  for (const piece of pieces) {
    const range = leadingRange(piece);
    if (range && range.from === (next ?? range.from)) {
      lines.push(piece);
      next = range.to + 1;
    } else lines.push(`${lines.pop()} ${piece}`);
  }
  return lines.map((each) => each.trim()).filter(Boolean);
}

/** A table in two halves, side by side, has its headings twice and two rows on a line. */
export function partHalves(lines: string[]): string[] {
  const at = lines.findIndex((line) => /^(\d*d(?:\d+|%) .+) \1$/i.test(line));
  if (at < 0) return lines;
  return lines.flatMap((line, index) => {
    const pieces = line.split(beforeRow);
    if (index <= at || pieces.length < 2) return line;
    return [pieces.slice(0, -1).join(' '), ...pieces.slice(-1)];
  });
}

const highestUsualRoll = 100;
const inCapitals = (line = '') => !/\p{Ll}/u.test(line);

/** Leaves out a number that neither follows on nor can be rolled, and the running head beside it. */
export function withoutPageNumbers(lines: string[], remarks: string[]): string[] {
  const dice = statedDice(lines.slice(0, Math.max(0, lines.findIndex(leadingRange))));
  const reach = dice ? Math.max(...chancesOf(dice).keys()) : highestUsualRoll;
  const dropped = new Set<number>();
  let highest = 0;
  lines.forEach((line, index) => {
    const range = leadingRange(line);
    if (!range) return;
    const stray = range.from === range.to && range.from > Math.max(reach, highest + 1);
    if (!stray) highest = Math.max(highest, range.to);
    else if (!/\.$/.test(line) && (inCapitals(line) || /^ (?:Chapter|Part) /.test(range.rest))) {
      dropped.add(index);
      for (const beside of [index - 1, index + 1])
        if (/^\p{Lu}{3}/u.test(lines[beside] ?? '') && inCapitals(lines[beside]))
          dropped.add(beside);
      remarks.push(`“${line.slice(0, 80)}” is taken for a page number, and left out.`);
    }
  });
  return lines.filter((_, index) => !dropped.has(index));
}
