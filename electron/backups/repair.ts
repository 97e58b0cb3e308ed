import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Database } from 'better-sqlite3';
import type { Repair } from '@shared/ipc/backups';
import { Refusal } from '@shared/refusal';
import { listCampaigns } from '../store/campaigns';
import { closing, openReadOnly, partsOf, sql } from '../store/database';
import { explained } from '../store/faults';
import { formatVersion, migrate, versionOf } from '../store/migrations';
import { lockForWriting } from '../store/writer-lock';
import { diagnose, unlessDamaged } from './diagnose';
import { publish, timeStamp } from './files';
import { salvageCampaigns, salvageLibrary } from './salvage';
import type { Row } from './salvage';
import { verify } from './verify';

function put(db: Database, table: string, rows: Row[]): void {
  for (const values of rows.map(Object.values))
    sql(db, `REPLACE INTO ${table} VALUES (${values.map(() => '?').join()})`).run(values);
}

/** Lays everything that still reads over the backup's older copy of it. */
function carryOver(damaged: Database, db: Database) {
  const found = new Map<string, { name: string; playable: boolean }>();
  if (versionOf(damaged) !== formatVersion) return found;
  for (const { id, row, name, playable, records, steps, log } of salvageCampaigns(damaged)) {
    found.set(id, { name, playable });
    if (!playable) continue;
    // Where the log has holes, the backup's lines fill them.
    for (const table of ['records', 'steps', ...(log.whole ? ['log'] : [])])
      sql(db, `DELETE FROM ${table} WHERE campaign_id = ?`).run(id);
    put(db, 'campaigns', [row]);
    put(db, 'records', records.rows);
    put(db, 'log', log.rows);
    if (steps.whole) put(db, 'steps', steps.rows);
    else sql(db, 'DELETE FROM log WHERE campaign_id = ? AND step > ?').run(id, row.step);
  }
  put(db, 'library', salvageLibrary(damaged).rows);
  return found;
}

function rebuild(db: Database, file: string): Omit<Repair, 'setAsideIn'> {
  migrate(db);
  const damaged = unlessDamaged(() => openReadOnly(file));
  const found =
    damaged &&
    closing(
      damaged,
      db.transaction(() => carryOver(damaged, db)),
    );
  verify(db);
  const all = listCampaigns(db);
  const names = (kept: boolean) =>
    all
      .filter(({ id, deletedAt }) => !deletedAt && Boolean(found?.get(id)?.playable) === kept)
      .map(({ name }) => name);
  const lost = [...(found ?? [])].filter(([id]) => !all.some((each) => each.id === id));
  return { kept: names(true), restored: names(false), lost: lost.map(([, { name }]) => name) };
}

function setAside(file: string): string {
  const folder = join(dirname(file), 'damaged', timeStamp(Date.now()));
  mkdirSync(folder, { recursive: true });
  for (const part of partsOf(file)) renameSync(part, join(folder, basename(part)));
  return folder;
}

/**
 * Builds a sound database from what still reads and from the newest good backup. Only when that
 * is verified are the damaged files set aside. Close the writing connection first.
 */
export function repair(file: string, secondFolder: string | null): Repair {
  const draft = `${file}.repair`;
  const clearDraft = () => partsOf(draft).forEach((part) => rmSync(part));
  return explained(() => {
    const unlock = lockForWriting(file);
    try {
      const { damaged, backup } = diagnose(file, secondFolder);
      if (!damaged) throw new Refusal('The saved data is not damaged, so it was left as it is.');
      clearDraft();
      // Not a file copy, which would pass on a backup's read-only permissions.
      if (backup) writeFileSync(draft, readFileSync(backup.path));
      const outcome = closing(new Sqlite(draft), (db) => rebuild(db, file));
      const setAsideIn = setAside(file);
      publish(draft, file);
      return { ...outcome, setAsideIn };
    } finally {
      unlock();
      clearDraft();
    }
  });
}
