import { Refusal } from '@shared/refusal';
import { abilities } from '@shared/vocabulary';
import { unreadable } from '../common/found';
import type { Entry } from '../common/found';
import { columnsOf, keyOf, otherSubject, statistics } from './columns';
import type { Column } from './columns';
import { modifierColumns, readRow } from './row';

/** Spreadsheets put an apostrophe before text that looks like a formula. */
const plainCell = (cell: string) =>
  cell
    .trim()
    .replace(/^'(?=[\d=+@-])/, '')
    .replace(/^="(.*)"$/, '$1')
    .replace(/^(?:[-–—?]+|#?n\/a|na|null|none)$/i, '');

/** The creatures in the rows below the headings. */
export function readTable(data: string[][], headerAt: number, delimiter = ','): Entry[] {
  const headings = data[headerAt] ?? [];
  const subject = otherSubject(headings);
  if (subject) throw new Refusal(`This is a list of ${subject}. Only creatures can be imported.`);
  const columns = columnsOf(headings);
  const has = (...wanted: Column[]) => wanted.some((column) => columns.has(column));
  const firstOf = (column: Column) => columns.get(column)?.[0] ?? 0;
  const nameHeading = keyOf(headings[firstOf('name')] ?? '');
  const isBestiary =
    /^(?:monster|creature)/.test(nameHeading) ||
    has('cr') ||
    (has('type', 'size') && !has('level', 'classes', 'player', 'species'));
  const usualKind = nameHeading.startsWith('npc') ? 'npc' : isBestiary ? 'monster' : 'character';
  const headerKey = headings.map(keyOf).join();

  const rows = data
    .map((raw, i) => ({
      number: i + 1,
      name: raw[firstOf('name')]?.trim().replace(/^'(?=[=+@-])/, '') ?? '',
      cells: raw.map(plainCell),
    }))
    .slice(headerAt + 1)
    .filter(({ cells }) => cells.some(Boolean) && cells.map(keyOf).join() !== headerKey)
    .filter(({ name }) => !/^(?:grand )?totals?:?$/i.test(name));
  const modifiers = modifierColumns(
    rows.map(
      ({ cells }) =>
        (column) =>
          cells[firstOf(column)] ?? '',
    ),
    abilities.filter((ability) => has(ability)),
  );

  return rows.map(({ number, name, cells }) => {
    const label = name || `Row ${number}`;
    if (cells.slice(headings.length).some(Boolean))
      return unreadable(
        label,
        `Row ${number} has more cells than there are headings. Put quotation marks around a cell that holds “${delimiter}”.`,
      );
    const filled = (column: Column) => (columns.get(column) ?? []).flatMap((at) => cells[at] || []);
    if (!statistics.some((column) => filled(column).length))
      return unreadable(label, `Row ${number} has no statistics.`);

    const row = (column: Column) => {
      const [first = '', ...others] = filled(column);
      if (others.some((other) => other !== first))
        throw new Refusal(
          `Two columns are headed “${headings[firstOf(column)]}”, and row ${number} differs in them.`,
        );
      return column === 'name' ? name : first;
    };
    return { name: label, read: () => readRow(row, usualKind, modifiers) };
  });
}
