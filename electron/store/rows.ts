import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { damageIn } from './faults';
import { sql } from './sql';

// Every row ends in a checksum of its table, keys and values. `totals` holds the sum of those for
// each set of rows, so that a row which is missing, doubled or out of date is noticed too.

export interface Rows {
  campaigns: [id: string, step: number, playedAt: number, deletedAt: number | null];
  records: [campaignId: string, field: string, id: string, json: string];
  steps: [campaignId: string, step: number, json: string];
  log: [campaignId: string, step: number, json: string];
  library: [id: string, json: string, name: string, deletedAt: number | null];
  totals: [name: string, total: number];
}
export type Table = keyof Rows;

export const columns: Record<Table, { keys: string[]; values: string[] }> = {
  campaigns: { keys: ['id'], values: ['step', 'played_at', 'deleted_at'] },
  records: { keys: ['campaign_id', 'field', 'id'], values: ['json'] },
  steps: { keys: ['campaign_id', 'step'], values: ['json'] },
  log: { keys: ['campaign_id', 'step'], values: ['json'] },
  library: { keys: ['id'], values: ['stats', 'name', 'deleted_at'] },
  totals: { keys: ['name'], values: ['total'] },
};

export const checksum = (table: Table, row: readonly unknown[]): number =>
  crc32(`${table}\n${row.join('\n')}`);

export const sumOf = (table: Table, rows: unknown[][]): number =>
  rows.reduce((sum, row) => sum + checksum(table, row), 0);

const isPerCampaign = (table: Table) => columns[table].keys[0] === 'campaign_id';

/** The name of the total that covers a table, or one campaign's part of it. */
export const totalName = (table: Table, campaignId?: unknown): string =>
  isPerCampaign(table) ? `${table} ${campaignId}` : table;

/** The rows that a clause such as `WHERE id = ?` finds. Throws if one of them is damaged. */
export function readRows<T extends Table>(
  db: Database,
  table: T,
  clause: string,
  ...values: unknown[]
): Rows[T][] {
  return readSummed(db, table, clause, values).rows;
}

function readSummed<T extends Table>(db: Database, table: T, clause: string, values: unknown[]) {
  const rows = sql<unknown[]>(db, `SELECT * FROM ${table} ${clause}`).raw().all(values);
  let total = 0;
  for (const row of rows) {
    const sum = row.pop();
    if (sum !== checksum(table, row)) throw damageIn(db);
    total += sum;
  }
  return { rows: rows as Rows[T][], total };
}

export const readTotal = (db: Database, name: string): number =>
  readRows(db, 'totals', 'WHERE name = ?', name)[0]?.[1] ?? 0;

/** A whole table, or one campaign's part, in the order written. Throws unless all of it is there. */
export function readAll<T extends Table>(db: Database, table: T, campaignId?: string): Rows[T][] {
  // This way SQLite sorts the rowids alone, and not the rows' texts with them.
  const own = `WHERE rowid IN (SELECT rowid FROM ${table} WHERE campaign_id = ?) ORDER BY rowid`;
  return db.transaction(() => {
    const { rows, total } = campaignId
      ? readSummed(db, table, own, [campaignId])
      : readSummed(db, table, 'ORDER BY rowid', []);
    if (total !== readTotal(db, totalName(table, campaignId))) throw damageIn(db);
    return rows;
  })();
}

function statementsFor(table: Table) {
  const { keys, values } = columns[table];
  const marks = [...keys, ...values, 'sum'].map(() => '?');
  const updates = [...values, 'sum'].map((column) => `${column} = excluded.${column}`);
  return {
    find: `SELECT sum FROM ${table} WHERE ${keys.map((key) => `${key} = ?`).join(' AND ')}`,
    put: `INSERT INTO ${table} VALUES (${marks}) ON CONFLICT DO UPDATE SET ${updates}`,
  };
}

const statements = Object.fromEntries(
  Object.keys(columns).map((table) => [table, statementsFor(table as Table)]),
) as Record<Table, ReturnType<typeof statementsFor>>;

/** Returns the new total. */
export function addToTotal(db: Database, name: string, amount: number): number {
  const row = [name, readTotal(db, name) + amount] as const;
  sql(db, statements.totals.put).run(row, checksum('totals', row));
  return row[1];
}

/** Adds or replaces rows of one campaign, or of a table that all share. Call it within `commit`. */
export function putRows<T extends Table>(db: Database, table: T, rows: Rows[T][]): void {
  const { find, put } = statements[table];
  let change = 0;
  for (const row of rows) {
    const sum = checksum(table, row);
    const keys = row.slice(0, columns[table].keys.length);
    change += sum - (sql<{ sum: number }>(db, find).get(keys)?.sum ?? 0);
    sql(db, put).run(row, sum);
  }
  if (change) addToTotal(db, totalName(table, rows[0]?.[0]), change);
}

/** Where rows belong to a campaign, the first value is its id. Call it within `commit`. */
export function deleteRows(db: Database, table: Table, where: string, ...values: unknown[]): void {
  const gone = sql<{ sum: number }>(db, `DELETE FROM ${table} WHERE ${where} RETURNING sum`);
  const change = gone.all(values).reduce((total, { sum }) => total - sum, 0);
  if (change) addToTotal(db, totalName(table, values[0]), change);
}
