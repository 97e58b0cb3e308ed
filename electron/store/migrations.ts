import type { Database } from 'better-sqlite3';
import { Refusal } from '@shared/refusal';
import { readUnchecked, upgradeContents, writeContents } from './contents';
import { StoreFault } from './faults';

/**
 * What each format did to the tables. Append only: the database's `user_version` is the number of
 * these that it has had. What a format did to the models is in `shared/upgrades`.
 */
const migrations = [
  `
      CREATE TABLE campaigns (
        id TEXT PRIMARY KEY,
        step INTEGER NOT NULL,
        played_at INTEGER NOT NULL,
        deleted_at INTEGER
      ) STRICT;
      CREATE TABLE records (
        campaign_id TEXT NOT NULL REFERENCES campaigns,
        field TEXT NOT NULL,
        id TEXT NOT NULL,
        json TEXT NOT NULL,
        UNIQUE (campaign_id, field, id)
      ) STRICT;
      CREATE TABLE steps (
        campaign_id TEXT NOT NULL REFERENCES campaigns,
        step INTEGER NOT NULL,
        json TEXT NOT NULL,
        UNIQUE (campaign_id, step)
      ) STRICT;
      CREATE TABLE log (
        campaign_id TEXT NOT NULL REFERENCES campaigns,
        step INTEGER NOT NULL,
        json TEXT NOT NULL,
        UNIQUE (campaign_id, step)
      ) STRICT;
      CREATE TABLE library (id TEXT PRIMARY KEY, stats TEXT NOT NULL) STRICT;
  `,
  `
      ALTER TABLE campaigns ADD COLUMN sum INTEGER;
      ALTER TABLE records ADD COLUMN sum INTEGER;
      ALTER TABLE steps ADD COLUMN sum INTEGER;
      ALTER TABLE log ADD COLUMN sum INTEGER;
      ALTER TABLE library ADD COLUMN name TEXT;
      ALTER TABLE library ADD COLUMN deleted_at INTEGER;
      ALTER TABLE library ADD COLUMN sum INTEGER;
      -- A second copy on other pages, so that a repair can name a stat block that it cannot read.
      CREATE INDEX library_names ON library (id, name, sum);
      CREATE TABLE totals (
        name TEXT PRIMARY KEY,
        total INTEGER NOT NULL,
        sum INTEGER NOT NULL
      ) STRICT;
  `,
];

export const formatVersion = migrations.length;

export class NewerDatabase extends Refusal {
  constructor(version: number) {
    super(
      `This data was saved by a newer Woundkeeper (format ${version}; this one reads up to ` +
        `${formatVersion}). It has not been touched. Install the newer version to open it.`,
    );
  }
}

/** It is 0 only while the database has no tables. */
export function versionOf(db: Database): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  const tables = db.prepare('SELECT tbl_name FROM sqlite_schema').pluck().all();
  // As damage, so that a repair can set the file aside and start from a backup.
  if (tables.length > 0 && !tables.includes('campaigns') && !tables.includes('records'))
    throw new StoreFault('damaged', { message: 'The database file is another program’s.' });
  if (version > formatVersion) throw new NewerDatabase(version);
  if (version <= 0 && tables.length > 0) throw new StoreFault('damaged');
  return version;
}

/** Reads every page and index, so it takes time in step with the database's size. */
export function checkPages(db: Database): void {
  if (db.pragma('integrity_check(1)', { simple: true }) !== 'ok') throw new StoreFault('damaged');
}

/** All or nothing. Old rows get their checksums here, so they must first be found sound. */
export function migrate(db: Database): void {
  const version = versionOf(db);
  if (version === formatVersion) return;
  db.transaction(() => {
    checkPages(db);
    const contents = version > 0 ? upgradeContents(readUnchecked(db), version) : undefined;
    for (const statements of migrations.slice(version)) db.exec(statements);
    if (contents) writeContents(db, contents);
    db.pragma(`user_version = ${formatVersion}`);
  })();
}
