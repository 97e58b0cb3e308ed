import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { explained, StoreFault } from '../store/faults';
import { closing, inMemory, openForReading } from '../store/handles';

/** The first release did not compress its backups. */
const isCompressed = (path: string) => path.toLowerCase().endsWith('.gz');

/** The bytes of the database that a backup holds. */
export function imageOf(path: string): Buffer {
  const bytes = readFileSync(path);
  try {
    return isCompressed(path) ? gunzipSync(bytes) : bytes;
  } catch (cause) {
    throw new StoreFault('damaged', { cause });
  }
}

/** In whatever format it has. Its file is left as it is. */
export const openBackup = (path: string): Database =>
  explained(() => (isCompressed(path) ? inMemory(imageOf(path)) : openForReading(path)));

export const readBackup = <T>(path: string, work: (db: Database) => T): T =>
  closing(openBackup(path), work);
