import { leadingRange } from './entry';
import type { Entry, Written } from './entry';
import { partHalves, withoutPageNumbers } from './page';

// A table copied from a book: a number starts each row, and its words wrap over lines.

/** A line that follows this, or goes on like this, starts with a figure of the text: "DC / 15". */
const awaitsFigure =
  /\b(?:DC|an?|the|of|by|to|for|at|least|than|within|after|takes?|and|or|is|becomes)$/;
const goesOnFromFigure = /^(?:feet|foot|ft\b|days?\b|weeks?\b|hours?\b|minutes?\b|rounds?\b|HP\b)/;

function rowStart(line: string, before: string, first: Entry | undefined) {
  const range = leadingRange(line.replace(/^• /, ''));
  const rest =
    range &&
    /^(?:[.):]?$|[.):]?\s+(?:[-–—:] )?|[.):](?=\p{L})|(?=\p{Lu}\p{Ll}))(.*)/u.exec(range.rest);
  if (!range || !rest) return null;
  const text = rest[1] ?? '';
  const lowerCase = /^\p{Ll}/u.test(text) && !/^\p{Ll}/u.test(first?.text ?? text);
  const wrapped = awaitsFigure.test(before) || goesOnFromFigure.test(text) || lowerCase;
  return first && wrapped ? null : { from: range.from, to: range.to, name: '', text };
}

/** A word that the page broke in two is made whole. */
export const withNextLine = (text: string, line: string): string =>
  /\p{Ll}-$/u.test(text) && /^\p{Ll}/u.test(line)
    ? text.slice(0, -1) + line
    : `${text} ${line}`.trim();

export function readLines(copied: string[]): Written {
  const remarks: string[] = [];
  const lines = withoutPageNumbers(partHalves(copied), remarks);
  const above: string[] = [];
  const entries: Entry[] = [];
  lines.forEach((line, index) => {
    const start = rowStart(line, lines[index - 1] ?? '', entries[0]);
    const last = entries.at(-1);
    if (start) entries.push(start);
    else if (!last) above.push(line);
    // The headings come again at the top of each page.
    else if (above.includes(line)) return;
    // A short line before a fresh sentence was a cell, or a heading, of its own.
    else if (
      !last.name &&
      /^[^.:!]{1,40}$/.test(last.text) &&
      !awaitsFigure.test(last.text) &&
      /^\p{Lu}/u.test(line)
    )
      Object.assign(last, { name: last.text, text: line });
    else last.text = withNextLine(last.text, line);
  });
  return { above, entries, remarks };
}

const dieSizes = [4, 6, 8, 10, 12, 20, 100];

/** A web page's numbered list is copied without its numbers. */
export function readUnnumbered(lines: string[]): Written | null {
  if (!dieSizes.includes(lines.length)) return null;
  const entries = lines.map((line, index) => ({
    from: index + 1,
    to: index + 1,
    name: '',
    text: line.replace(/^• /, ''),
  }));
  return {
    above: [],
    entries,
    remarks: ['The lines had no numbers, so they are numbered in order.'],
  };
}
