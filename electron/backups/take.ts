import { copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { BackupReason } from '@shared/ipc/backups';
import { explained, faultKind } from '../store/faults';
import { backupName, backupsFolder, backupsIn, publish } from './files';
import { thin } from './thin';
import { holdingsOf, readBackup, verify } from './verify';

export interface Taken {
  /** False when there was nothing new to keep. */
  made: boolean;
  /** Why the second folder has no copy. */
  copyFault: string | null;
}

const draftPrefix = '.woundkeeper-draft-';
const hour = 3_600_000;

/** Lends a temporary name in a folder, and clears away what a killed backup left there. */
function withDraft<T>(folder: string, work: (draft: string) => T): T {
  for (const name of readdirSync(folder).filter((each) => each.startsWith(draftPrefix)))
    if (parseInt(name.slice(draftPrefix.length)) < Date.now() - hour)
      rmSync(join(folder, name), { force: true });
  const draft = join(folder, `${draftPrefix}${Date.now()}-${process.pid}`);
  try {
    return work(draft);
  } finally {
    for (const path of [draft, `${draft}-journal`]) rmSync(path, { force: true });
  }
}

const sameBytes = (one: string, other: string) =>
  statSync(one).size === statSync(other).size && readFileSync(one).equals(readFileSync(other));

export function secondFolderFault(folder: string | null): string | null {
  if (!folder || existsSync(folder)) return null;
  return `The second backup folder, ${folder}, is missing. Backups are still kept in the data folder.`;
}

function copyTo(folder: string, backup: string): string | null {
  const copy = join(folder, basename(backup));
  try {
    if (existsSync(copy)) return null;
    withDraft(folder, (draft) => {
      copyFileSync(backup, draft);
      if (!sameBytes(backup, draft)) throw new Error('The copy differs from the backup.');
      publish(draft, copy);
    });
    thin(folder, basename(copy));
    return null;
  } catch (error) {
    const cause = faultKind(error) === 'full' ? 'its disk is full' : 'it could not be written';
    return secondFolderFault(folder) ?? `The backup was not copied to ${folder}: ${cause}.`;
  }
}

/** Makes a verified backup through any connection that is not in a transaction. Blocks until done. */
export function takeBackup(
  db: Database,
  reason: BackupReason,
  secondFolder: string | null = null,
): Taken {
  return explained(() => {
    const { campaignIds, statBlocks } = holdingsOf(db);
    if (campaignIds.length + statBlocks === 0) return { made: false, copyFault: null };
    const folder = backupsFolder(db.name);
    mkdirSync(folder, { recursive: true });
    return withDraft(folder, (draft) => {
      db.prepare('VACUUM INTO ?').run(draft);
      // The same rows always vacuum to the same bytes.
      const [newest] = backupsIn(folder);
      const same = newest && sameBytes(newest.path, draft);
      const path = same ? newest.path : join(folder, backupName(Date.now(), reason));
      if (!same) {
        readBackup(draft, verify);
        publish(draft, path);
        thin(folder, basename(path));
      }
      return { made: !same, copyFault: secondFolder ? copyTo(secondFolder, path) : null };
    });
  });
}
