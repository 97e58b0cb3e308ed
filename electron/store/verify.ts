import Sqlite from 'better-sqlite3';
import type { Database } from 'better-sqlite3';
import { explained, StoreFault } from './faults';
import { closing, inMemory } from './handles';
import { checkPages, formatVersion, migrate, versionOf } from './migrations';
import { readAll, readRows } from './rows';

const tablesOf = (db: Database) =>
  db
    .prepare(`SELECT sql FROM sqlite_schema WHERE type IN ('table', 'index') ORDER BY name`)
    .pluck()
    .all()
    .join();

function checkRows(db: Database): void {
  const wanted = closing(new Sqlite(':memory:'), (fresh) => (migrate(fresh), tablesOf(fresh)));
  if (tablesOf(db) !== wanted) throw new StoreFault('damaged');
  readRows(db, 'totals', '');
  readAll(db, 'library');
  for (const [id] of readAll(db, 'campaigns'))
    for (const table of ['records', 'steps', 'log'] as const) readAll(db, table, id);
}

/**
 * Throws unless every page, index and row is as it was written. Format 1 has no checksums, and
 * passes if it upgrades. Takes time in step with the database's size.
 */
export function verify(db: Database): void {
  explained(() => {
    const version = versionOf(db);
    if (version === 0) throw new StoreFault('damaged');
    if (version < formatVersion) return closing(inMemory(db.serialize()), migrate);
    checkPages(db);
    checkRows(db);
  });
}

/** What a database holds, in any format. Deleted campaigns and stat blocks count. */
export interface Holdings {
  campaignIds: string[];
  statBlocks: number;
}

export const holdingsOf = (db: Database): Holdings => ({
  campaignIds: db.prepare<[], string>('SELECT id FROM campaigns').pluck().all(),
  statBlocks: db.prepare<[], number>('SELECT count(*) FROM library').pluck().get() ?? 0,
});
