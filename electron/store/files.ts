import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

// The files around a database.

export const backupsFolder = (file: string): string => join(dirname(file), 'backups');
export const walFile = (file: string): string => `${file}-wal`;
export const countFile = (file: string): string => `${file}-count`;

/** The files that make up a database. They only ever move together. */
export const partsOf = (file: string): string[] =>
  [countFile(file), `${file}-shm`, walFile(file), `${file}-journal`, file].filter((part) =>
    existsSync(part),
  );

export const sizeOf = (file: string): number =>
  statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** Which files are at a database's path now. A copy put in their place has another identity. */
export const identityOf = (file: string): string =>
  [file, walFile(file)]
    .map((part) => statSync(part, { bigint: true, throwIfNoEntry: false }))
    .map((stats) => stats && `${stats.dev}:${stats.ino}`)
    .join();
