import { existsSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { dataFolder } from './data-folder';
import { databaseFile, openReadOnly } from './database';

/**
 * Lends the store read-only, which is safe beside the app. It is null before anything is saved.
 * An older format is upgraded in memory, so its file is named separately.
 */
export async function withReader<T>(
  work: (db: Database | null, file: string) => T | Promise<T>,
): Promise<T> {
  const file = databaseFile(dataFolder());
  const db = existsSync(file) ? openReadOnly(file) : null;
  try {
    return await work(db, file);
  } finally {
    db?.close();
  }
}
