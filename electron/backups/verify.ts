import Sqlite from 'better-sqlite3';
import type { Database } from 'better-sqlite3';
import { explained, StoreFault } from '../store/faults';
import { versionOf } from '../store/migrations';

const jsonColumns = { records: 'json', steps: 'json', log: 'json', library: 'stats' };

/** Every campaign of every format has a row for each of these. */
const vitalFields = ['name', 'rules', 'clock', 'serial', 'questions'];

const lacksField = `SELECT 1 FROM campaigns c WHERE NOT EXISTS
  (SELECT 1 FROM records WHERE campaign_id = c.id AND field = ?)`;

/** Throws unless every page, index and row reads. Takes time in step with the database's size. */
export function verify(db: Database): void {
  const isWhole = () =>
    versionOf(db) > 0 &&
    db.pragma('integrity_check(1)', { simple: true }) === 'ok' &&
    vitalFields.every((field) => !db.prepare(lacksField).get(field)) &&
    Object.entries(jsonColumns).every(
      ([table, column]) =>
        !db.prepare(`SELECT 1 FROM ${table} WHERE NOT json_valid(${column})`).get(),
    );
  if (!explained(isWhole)) throw new StoreFault('damaged');
}

/** Reads a backup, and leaves it as it is. */
export function readBackup<T>(path: string, work: (db: Database) => T): T {
  const db = new Sqlite(path, { readonly: true, fileMustExist: true });
  try {
    return work(db);
  } finally {
    db.close();
  }
}

export interface Holdings {
  campaignIds: string[];
  statBlocks: number;
}

export const holdingsOf = (db: Database): Holdings => ({
  campaignIds: db.prepare<[], string>('SELECT id FROM campaigns').pluck().all(),
  statBlocks: db.prepare<[], number>('SELECT count(*) FROM library').pluck().get() ?? 0,
});
