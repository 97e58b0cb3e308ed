import { closeSync, existsSync, fsyncSync, openSync } from 'node:fs';
import { readdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { backupReasons } from '@shared/ipc/backups';
import type { Backup, BackupReason } from '@shared/ipc/backups';
import { backupsFolder } from '../store/files';

export interface BackupFile extends Backup {
  path: string;
  /** Counts up as backups are made, whatever the clock says. The first release's have 0. */
  number: number;
}

/** UTC, without the colons that Windows forbids in a name. */
export const timeStamp = (at: number): string => new Date(at).toISOString().replaceAll(':', '');

export const backupName = (at: number, reason: BackupReason, number: number): string =>
  `woundkeeper-${timeStamp(at)}-${reason}-${number}.sqlite.gz`;

const namePattern =
  /^woundkeeper-([\d-]{10}T\d\d)(\d\d)(\d\d\.\d{3}Z)-([a-z]+)(?:-(\d+)\.sqlite\.gz|\.sqlite)$/;

const latestFirst = (a: BackupFile, b: BackupFile) => b.number - a.number || b.at - a.at;

/** Latest first. Other files in the folder are none of our business. */
export function backupsIn(folder: string): BackupFile[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => {
      const [, hour, minute, second, reason = '', number = 0] = namePattern.exec(name) ?? [];
      const at = Date.parse(`${hour}:${minute}:${second}`);
      if (!(reason in backupReasons) || Number.isNaN(at)) return [];
      const path = join(folder, name);
      const bytes = statSync(path, { throwIfNoEntry: false })?.size;
      if (bytes === undefined) return [];
      return { name, path, at, reason: reason as BackupReason, number: Number(number), bytes };
    })
    .sort(latestFirst);
}

/** The backups of both folders, latest first. One that is in both is listed twice. */
export function allBackups(databaseFile: string, secondFolder: string | null): BackupFile[] {
  const all = backupsIn(backupsFolder(databaseFile));
  try {
    if (secondFolder) all.push(...backupsIn(secondFolder));
  } catch {
    // The next backup reports it.
  }
  return all.sort(latestFirst);
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Gives a finished file its name, so that even a power cut leaves it whole or absent. */
export function publish(draft: string, path: string): void {
  flush(draft, 'r+');
  renameSync(draft, path);
  try {
    flush(dirname(path), 'r');
  } catch {
    // Windows and some network drives cannot flush a folder.
  }
}
