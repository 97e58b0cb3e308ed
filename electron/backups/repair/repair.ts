import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Database } from 'better-sqlite3';
import type { Repair } from '@shared/ipc/backups';
import { Refusal } from '@shared/refusal';
import { commitsTotal } from '../../store/commit';
import { notedCommits } from '../../store/commit-count';
import { upgradeContents, writeContents } from '../../store/contents';
import { closing, inTodaysFormat } from '../../store/database';
import { explained } from '../../store/faults';
import { partsOf } from '../../store/files';
import { formatVersion, migrate } from '../../store/migrations';
import { cellsIn, cellsInFile } from '../../store/pages';
import { addToTotal } from '../../store/rows';
import { salvage } from '../../store/salvage';
import { verify } from '../../store/verify';
import { lockForWriting } from '../../store/writer-lock';
import { publish, timeStamp } from '../files';
import { imageOf, openBackup } from '../read';
import { diagnose } from './diagnose';
import { recover } from './recover';
import type { Sources } from './recover';

/** The damaged rows and the backup's, in one format, so that one's steps apply to the other. */
function sourcesFor(file: string, backupPath: string | undefined): Sources {
  const found = salvage(cellsInFile(file));
  const noted = notedCommits(file);
  if (found.records.length > 0 && !found.hasChecksums) {
    const backup = backupPath ? salvage(cellsIn(imageOf(backupPath))) : undefined;
    if (!backup?.hasChecksums) return { found, backup, format: 1, noted };
    // It has been upgraded and played on since, so these rows are only what was left behind.
    return { found: salvage(cellsIn(Buffer.alloc(0))), backup, format: formatVersion, noted };
  }
  const image =
    backupPath && closing(inTodaysFormat(openBackup(backupPath)), (db) => db.serialize());
  return {
    found,
    backup: image ? salvage(cellsIn(image)) : undefined,
    format: formatVersion,
    noted,
  };
}

function rebuild(db: Database, sources: Sources): Omit<Repair, 'setAsideIn'> {
  const { contents, commits, report } = recover(sources);
  const { format } = sources;
  db.pragma('secure_delete = ON');
  db.transaction(() => {
    migrate(db);
    writeContents(db, format < formatVersion ? upgradeContents(contents, format) : contents);
    addToTotal(db, commitsTotal, commits + 1);
  })();
  verify(db);
  return report;
}

function setAside(file: string): string {
  const folder = join(dirname(file), 'damaged', timeStamp(Date.now()));
  mkdirSync(folder, { recursive: true });
  for (const part of partsOf(file)) renameSync(part, join(folder, basename(part)));
  return folder;
}

/**
 * Builds a sound database from what still reads and from the latest good backup. Only when that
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
      const sources = sourcesFor(file, backup?.path);
      const outcome = closing(new Sqlite(draft), (db) => rebuild(db, sources));
      const setAsideIn = setAside(file);
      publish(draft, file);
      return { ...outcome, setAsideIn };
    } finally {
      unlock();
      clearDraft();
    }
  });
}
