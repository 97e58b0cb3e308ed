import Papa from 'papaparse';
import { Refusal } from '@shared/refusal';
import { columnsOf, keyOf } from './columns';
import type { Column } from './columns';
import { readRow } from './row';
import { unreadable } from '../common/found';
import type { Contents, Entry } from '../common/found';

/** A table needs one of these beside its names. */
const statistics: Column[] = [
  'hp',
  'maxHp',
  'ac',
  'hitDice',
  'hitDie',
  'level',
  'classes',
  'cr',
  'con',
  'dex',
];

const delimiters = [',', ';', '\t', '|'];

/** The row and delimiter that give the most known headings, which skips a title above them. */
function findHeader(text: string) {
  const candidates = delimiters.flatMap((delimiter) =>
    Papa.parse<string[]>(text.slice(0, 100_000), { delimiter, preview: 50 }).data.map(
      (cells, index) => {
        const columns = columnsOf(cells);
        const players = columns.get('player');
        if (players && !columns.has('name')) columns.set('name', players).delete('player');
        return { delimiter, index, cells, columns };
      },
    ),
  );
  const tables = candidates.filter(
    ({ columns }) => columns.size > 1 && statistics.some((column) => columns.has(column)),
  );
  return tables.sort((a, b) => b.columns.size - a.columns.size)[0];
}

/** Why a table of statistics was not taken for a list of creatures. */
export function tableFault(text: string): string | undefined {
  const headings = findHeader(text)?.cells.join(', ').slice(0, 300);
  return headings && `The table has no Name column. Its headings are: ${headings}.`;
}

/** A party sheet with a column for each character, rewritten with a row for each. */
export function turnedTable(text: string): string | undefined {
  if (text.length > 100_000) return undefined;
  for (const delimiter of delimiters) {
    const { data } = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: 'greedy' });
    const rows = data.slice(data.findIndex((cells) => cells[1]?.trim()));
    const [[corner = '', ...names] = [], ...others] = rows;
    const columns = columnsOf([corner.trim() || 'Name', ...others.map(([first = '']) => first)]);
    if (
      columns.get('name')?.length &&
      statistics.filter((column) => columns.has(column)).length > 1 &&
      others.every((cells) => cells.length === names.length + 1)
    )
      return Papa.unparse([
        [corner.trim() || 'Name', ...others.map(([heading]) => heading)],
        ...names.map((name, i) => [name, ...others.map((cells) => cells[i + 1])]),
      ]);
  }
}

/** Undefined when the text is no table of creatures. */
export function readCsv(text: string): Contents | undefined {
  const header = findHeader(text);
  if (!header?.columns.has('name')) return undefined;
  const { delimiter, index, cells: headings, columns } = header;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const open = errors.find((error) => error.code === 'MissingQuotes');
  if (open)
    throw new Refusal(
      `A quotation mark in row ${(open.row ?? 0) + 1} is never closed. The file may be cut short.`,
    );

  const has = (...wanted: Column[]) => wanted.some((column) => columns.has(column));
  const nameHeading = keyOf(headings[columns.get('name')?.[0] ?? 0] ?? '');
  const isBestiary =
    /^(?:monster|creature)/.test(nameHeading) ||
    has('cr') ||
    (has('type', 'size') && !has('level', 'classes', 'player', 'species'));
  const usualKind = nameHeading.startsWith('npc') ? 'npc' : isBestiary ? 'monster' : 'character';
  const headerKey = headings.map(keyOf).join();

  const entries = data.flatMap((raw, i): Entry[] => {
    // Spreadsheets put an apostrophe before text that looks like a formula.
    const cells = raw.map((cell) =>
      cell
        .trim()
        .replace(/^'(?=[\d=+@-])/, '')
        .replace(/^="(.*)"$/, '$1')
        .replace(/^(?:[-–—?]+|#?n\/a|na|null|none)$/i, ''),
    );
    if (i <= index || !cells.some(Boolean) || cells.map(keyOf).join() === headerKey) return [];
    const name = raw[columns.get('name')?.[0] ?? 0]?.trim().replace(/^'(?=[=+@-])/, '') ?? '';
    if (/^(?:grand )?totals?:?$/i.test(name)) return [];
    const label = name || `Row ${i + 1}`;
    if (cells.slice(headings.length).some(Boolean))
      return [
        unreadable(
          label,
          `Row ${i + 1} has more cells than there are headings. Put quotation marks around a cell that holds “${delimiter}”.`,
        ),
      ];

    const row = (column: Column) => {
      const [first = '', ...others] = (columns.get(column) ?? [])
        .map((at) => cells[at] ?? '')
        .filter(Boolean);
      if (others.some((other) => other !== first))
        throw new Refusal(
          `Two columns are headed “${headings[columns.get(column)?.[0] ?? 0]}”, and row ${i + 1} differs in them.`,
        );
      return column === 'name' ? name : first;
    };
    const isBare = !statistics.some((column) => columns.get(column)?.some((at) => cells[at]));
    if (isBare) return [unreadable(label, `Row ${i + 1} has no statistics.`)];
    return [{ name: label, read: () => readRow(row, usualKind) }];
  });
  return { format: 'CSV', entries };
}
