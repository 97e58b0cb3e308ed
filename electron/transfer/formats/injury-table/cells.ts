import Papa from 'papaparse';
import { Refusal } from '@shared/refusal';
import { fromMarkdown } from '../common/markup';
import { refuseOpenQuote } from '../common/open-quote';
import { rangeIn } from './entry';
import type { Entry, Written } from './entry';
import { withNextLine } from './lines';

// A table in cells: CSV, rows from a spreadsheet or a web page, or Markdown.

const headings = {
  roll: /^(?:\d*d(?:\d+|%)|roll|range|die\b|dice|#|no\.?$|number)/,
  from: /^(?:from|min|low)/,
  to: /^(?:to$|max|high)/,
  ending: /cure|recover|heal|^ends?\b|ending|duration|treat|until/,
  place: /location|body|^part$|^place$/,
  worse: /complicat|worse/,
  text: /effect|descr|text|detail|penalt|words|normal/,
  name: /injur|name|wound|result|title/,
};
type Column = keyof typeof headings;

const columnOf = (heading: string) =>
  (Object.keys(headings) as Column[]).find((column) =>
    headings[column].test(heading.toLowerCase().replace(/[_\s]+/g, ' ')),
  );

/** What a spreadsheet makes of "2-3". */
const date =
  /^(?:\d{1,2}[-. /]+[a-zé]{3,4}\.?|[a-z]{3}[- ]\d{1,2}|\d{1,4}([-./])\d{1,2}\1\d{1,4})$/i;

function split(text: string, delimiter: string) {
  const quoted = Papa.parse<string[]>(text, { delimiter });
  // A page's text may open with a quotation mark that means nothing to the table.
  const copied = quoted.errors.length > 0 && (delimiter === '\t' || delimiter === '|');
  const { data, errors } = copied
    ? Papa.parse<string[]>(text, { delimiter, fastMode: true })
    : quoted;
  const rows = data.map((cells) =>
    cells.map((cell) => fromMarkdown(cell.replace(/^(\s*)>/, '$1&gt;')).replaceAll('\n', ' ')),
  );
  const filled = rows.filter((cells) => cells.filter(Boolean).length > 1);
  const counts = (filled.at(-1) ?? [])
    .concat('')
    .map((_, at) => filled.filter((cells) => rangeIn(cells[at])).length);
  const ranges = Math.max(0, ...counts);
  return { rows, ranges, counts, errors, delimiter };
}

function entryOf(
  cells: string[],
  header: string[],
  rollAt: number,
  delimiter: string,
): Entry | null {
  const range = rangeIn(cells[rollAt]);
  if (!range) return null;
  const entry: Entry = { ...range, name: '', text: '' };
  const texts: string[] = [];
  cells.forEach((cell, at) => {
    const heading = header[at] ?? '';
    const column = columnOf(heading);
    if (at === rollAt || /^[-–—]*$/.test(cell)) return;
    if (column === 'to') entry.to = rangeIn(cell)?.to ?? entry.to;
    else if (column === 'ending' || column === 'place') entry[column] = cell;
    else if (column === 'worse') entry.worse = { label: heading, text: cell };
    else if (!entry.name && (column === 'name' || (!heading && !texts.length && !rangeIn(cell))))
      entry.name = cell;
    // Beyond the last heading, a comma was part of the words.
    else if (header.length && at >= header.length)
      texts.push(`${texts.pop() ?? ''}${delimiter} ${cell}`);
    else if (heading || !rangeIn(cell))
      texts.push(heading && !column ? `${heading}: ${cell}` : cell);
  });
  entry.text = texts.reduce(
    (all, text) => (/[^.!?]$/.test(all) ? `${all}. ${text}` : `${all} ${text}`.trim()),
    '',
  );
  return entry;
}

/** Null when the text is not in cells. */
export function readCells(text: string): Written | null {
  const [best] = ['\t', '|', ';', ',']
    .map((delimiter) => split(text, delimiter))
    .sort((a, b) => b.ranges - a.ranges);
  if (!best || best.ranges < 2) return null;
  const { rows, counts, errors, delimiter } = best;
  refuseOpenQuote(errors);
  const numbered = counts.flatMap((count, at) => (count * 2 > best.ranges ? at : []));
  const isRow = (cells: string[]) =>
    numbered.some((at) => rangeIn(cells[at]) || date.test(cells[at] ?? ''));
  const start = rows.findIndex(isRow);
  const above = rows
    .slice(0, start)
    .filter((cells) => cells.some((cell) => /[\p{L}#]/u.test(cell)) && !/^sep=/.test(cells.join()));
  const header = above.findLast((cells) => cells.filter(Boolean).length > 1) ?? [];
  const headed = header.flatMap((heading, at) =>
    ['roll', 'from'].includes(columnOf(heading) ?? '') ? at : [],
  );
  const rollAt =
    headed.findLast(
      (at) => numbered.includes(at) && !header.slice(0, at).includes(header[at] ?? ''),
    ) ??
    numbered[0] ??
    0;
  // A book sets a long table in two halves, side by side.
  const width = header[rollAt] ? header.indexOf(header[rollAt], rollAt + 1) - rollAt : 0;
  const halves = (cells: string[]) =>
    width > 0 ? [cells.slice(0, rollAt + width), cells.slice(width)] : [cells];

  const entries: Entry[] = [];
  const remarks = header
    .filter((heading, at) => heading && at !== rollAt && !columnOf(heading))
    .map(
      (heading) => `The column “${heading}” is added to each row’s words, which players can read.`,
    );
  rows.forEach((row, index) => {
    if (index < start || row.join() === header.join()) return;
    for (const cells of halves(row)) {
      const roll = cells[rollAt] ?? '';
      const words = cells.filter(Boolean).join(' ');
      const entry = entryOf(cells, header, rollAt, delimiter);
      const last = entries.at(-1);
      if (date.test(roll))
        throw new Refusal(
          `The roll in row ${index + 1} is “${roll}”: a spreadsheet has made a date of its range. Format that column as text, type the range again, and save.`,
        );
      if (entry) entries.push(entry);
      // A cell of a web page runs on over several lines.
      else if (last && delimiter === '\t' && cells.length === 1) {
        const cell = last.text || !last.name.includes('. ') ? 'text' : 'name';
        last[cell] = withNextLine(last[cell], words);
      } else if (words)
        remarks.push(`Row ${index + 1} has no roll, and is left out: “${words.slice(0, 80)}”.`);
    }
  });
  const titles = above
    .filter((cells) => cells !== header)
    .map((cells) => cells.filter(Boolean).join(' '));
  return { above: [...titles, header[rollAt] ?? ''], entries, remarks };
}
