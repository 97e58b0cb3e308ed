import { copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import type { BackupReason } from '@shared/ipc/backups';
import { explained, faultKind, unlessDamaged } from '../store/faults';
import { backupsFolder } from '../store/files';
import { closing, openForReading } from '../store/handles';
import { holdingsOf, verify } from '../store/verify';
import { allBackups, backupName, backupsIn, publish } from './files';
import { imageOf } from './read';
import { thin } from './thin';
import type { Latest } from './thin';

export interface Taken {
  /** False when there was nothing new to keep. */
  made: boolean;
  /** Why the second folder has no copy. */
  copyFault: string | null;
}

const draftPrefix = '.woundkeeper-draft-';
const hour = 3_600_000;
/** An import and quitting wait for this. The usual level takes twice as long, to save a sixth. */
const compression = { level: 3 };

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

function copyTo(folder: string, latest: Latest): string | null {
  const backup = latest.path;
  const copy = join(folder, basename(backup));
  try {
    if (existsSync(copy)) return null;
    withDraft(folder, (draft) => {
      copyFileSync(backup, draft);
      if (!sameBytes(backup, draft)) throw new Error('The copy differs from the backup.');
      publish(draft, copy);
    });
    thin(folder, latest);
    return null;
  } catch (error) {
    const cause = faultKind(error) === 'full' ? 'its disk is full' : 'it could not be written';
    return secondFolderFault(folder) ?? `The backup was not copied to ${folder}: ${cause}.`;
  }
}

/** Makes a verified backup through any connection to the file that is not in a transaction. */
export function takeBackup(
  db: Database,
  reason: BackupReason,
  secondFolder: string | null = null,
): Taken {
  return explained(() => {
    const holdings = holdingsOf(db);
    if (holdings.campaignIds.length + holdings.statBlocks === 0)
      return { made: false, copyFault: null };
    const folder = backupsFolder(db.name);
    mkdirSync(folder, { recursive: true });
    return withDraft(folder, (draft) => {
      db.prepare('VACUUM INTO ?').run(draft);
      const image = readFileSync(draft);
      // The same rows always vacuum to the same bytes.
      const [last] = backupsIn(folder);
      const same = last && unlessDamaged(() => imageOf(last.path))?.equals(image);
      const number = (allBackups(db.name, secondFolder)[0]?.number ?? 0) + 1;
      const path = same ? last.path : join(folder, backupName(Date.now(), reason, number));
      const latest = { path, holdings, databaseBytes: image.length };
      if (!same) {
        closing(openForReading(draft), verify);
        writeFileSync(draft, gzipSync(image, compression));
        publish(draft, path);
        thin(folder, latest);
      }
      return { made: !same, copyFault: secondFolder ? copyTo(secondFolder, latest) : null };
    });
  });
}
