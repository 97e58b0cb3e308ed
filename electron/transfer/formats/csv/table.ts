import Papa from 'papaparse';
import { columnsOf, statistics } from './columns';
import { readTable } from './rows';
import { unreadable } from '../common/found';
import type { Contents } from '../common/found';
import { refuseOpenQuote } from '../common/open-quote';

const delimiters = [',', ';', '\t', '|'];

/** The row and delimiter that give the most known headings, which skips a title above them. */
function findHeader(text: string) {
  const candidates = delimiters.flatMap((delimiter) =>
    Papa.parse<string[]>(text.slice(0, 100_000), { delimiter, preview: 50 }).data.map(
      (cells, index) => ({ delimiter, index, cells, columns: columnsOf(cells) }),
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
  const { delimiter, index } = header;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  refuseOpenQuote(errors);

  const entries = readTable(data, index, delimiter);
  // A file that is cut short ends without a line break, in a row shorter than all before it.
  const [last = [], ...earlier] = data
    .slice(index)
    .filter(({ length }) => length > 1)
    .reverse();
  const final = entries.at(-1);
  if (final && last === data.at(-1) && earlier.every(({ length }) => length > last.length)) {
    const cause = `Row ${data.length} ends early, so the file may be cut short.`;
    const remarked = { ...final, read: () => ({ ...final.read(), remarks: [cause] }) };
    // With no other row to go by, it may just have been typed so.
    entries.splice(-1, 1, earlier.length > 1 ? unreadable(final.name, cause) : remarked);
  }
  return { format: 'CSV', entries };
}
