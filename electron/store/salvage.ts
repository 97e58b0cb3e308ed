import type { Cell, Cells } from './pages';
import { checksum, columns } from './rows';
import type { Rows, Table } from './rows';

/** The sound rows of a database, and what its indexes say that it should hold. */
export type Salvage = { [T in Table]: Rows[T][] } & {
  /** False for format 1, whose rows are taken on trust if they parse. */
  hasChecksums: boolean;
  listed: {
    records: [campaignId: string, field: string, id: string][];
    /** A step is listed once for its undo and once for its log. */
    journal: [campaignId: string, step: number][];
    /** Format 1 lists only the id. */
    library: [id: string, name?: string, sum?: number][];
  };
};

const tables = Object.keys(columns) as Table[];

/** A letter for each value: text, number or empty. */
const shapeOf = (cell: Cell) =>
  cell.map((value) => (value === null ? 'e' : typeof value === 'string' ? 't' : 'n')).join('');

function parsed(json: unknown): unknown {
  try {
    return JSON.parse(String(json));
  } catch {
    return undefined;
  }
}

/** A row's checksum says which table it is from. */
function checkedRow(cell: Cell): [Table, Cell][] {
  const row = cell.slice(0, -1);
  const fits = (table: Table) =>
    row.length === columns[table].keys.length + columns[table].values.length &&
    checksum(table, row) === cell.at(-1);
  return tables.filter(fits).map((table) => [table, row]);
}

/** In format 1 only its shape can. */
function uncheckedRow(cell: Cell): [Table, Cell][] {
  const shape = shapeOf(cell);
  if (/^tnn[ne]$/.test(shape)) return [['campaigns', cell]];
  const value = parsed(cell.at(-1));
  if (value === undefined) return [];
  if (shape === 'tttt') return [['records', cell]];
  if (shape === 'tt') return [['library', [...cell, '', null]]];
  return shape === 'tnt' ? [['forward' in Object(value) ? 'steps' : 'log', cell]] : [];
}

/** Of two different rows with one key, neither can be trusted. */
function undisputed(table: Table, rows: Cell[]): Cell[] {
  const byKey = Map.groupBy(rows, (row) => row.slice(0, columns[table].keys.length).join('\n'));
  return [...byKey.values()].flatMap(([row, ...twins]) =>
    row && twins.every((twin) => twin.join() === row.join()) ? [row] : [],
  );
}

export function salvage({ rows, entries }: Cells): Salvage {
  const checked = rows.flatMap(checkedRow);
  const hasChecksums = checked.length > 0;
  const sound = Map.groupBy(
    hasChecksums ? checked : rows.flatMap(uncheckedRow),
    ([table]) => table,
  );
  const rowsOf = (table: Table) =>
    undisputed(
      table,
      (sound.get(table) ?? []).map(([, row]) => row),
    );
  const listed = (shape: string) =>
    entries.filter((entry) => shapeOf(entry) === `${shape}n`).map((entry) => entry.slice(0, -1));
  const statBlocks = [...listed('t'), ...listed('ttn')].filter(([id]) => /^own\./.test(`${id}`));
  return {
    ...Object.fromEntries(tables.map((table) => [table, rowsOf(table)])),
    hasChecksums,
    listed: { records: listed('ttt'), journal: listed('tn'), library: statBlocks },
  } as Salvage;
}
