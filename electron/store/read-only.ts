import { existsSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { dataFolder } from '../shell/data-folder';
import { databaseFile, openReadOnly } from './database';
import { versionOf } from './migrations';

/** Lends the store read-only, which is safe beside the app. It is null before anything is saved. */
export async function withReader<T>(work: (db: Database | null) => T | Promise<T>): Promise<T> {
  const file = databaseFile(dataFolder());
  const db = existsSync(file) ? openReadOnly(file) : null;
  try {
    return await work(db && versionOf(db) > 0 ? db : null);
  } finally {
    db?.close();
  }
}
