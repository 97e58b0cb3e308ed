import type { Database } from 'better-sqlite3';
import { Refusal } from '@shared/refusal';
import { upgradeRows } from './upgrade-rows';

/** Append only: the database's `user_version` is the number of these that it has had. */
export const migrations: ((db: Database) => void)[] = [
  (db) =>
    db.exec(`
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
    `),
  (db) => upgradeRows(db, 1),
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

export function versionOf(db: Database, steps = migrations): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  if (version > steps.length) throw new NewerDatabase(version);
  return version;
}

/** All or nothing. Undo ends here, because its patches describe the old shape; the log stays. */
export function migrate(db: Database, steps = migrations): void {
  const version = versionOf(db, steps);
  if (version === steps.length) return;
  db.transaction(() => {
    for (const step of steps.slice(version)) step(db);
    db.exec('DELETE FROM log WHERE step > (SELECT step FROM campaigns WHERE id = campaign_id)');
    db.exec('DELETE FROM steps');
    db.pragma(`user_version = ${steps.length}`);
  })();
}
