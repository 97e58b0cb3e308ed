import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Database } from 'better-sqlite3';
import { explainFaults, faultKind } from './faults';
import { walFile } from './files';

// Getting and releasing SQLite connections that never write to a file.

/** Closes the connection when the work is done. */
export function closing<T>(db: Database, work: (db: Database) => T): T {
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** Closes the connection only if preparing it fails. */
export function opened(db: Database, prepare: (db: Database) => unknown): Database {
  try {
    prepare(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** A database made of a file's bytes, which it takes over. */
export function inMemory(image: Buffer): Database {
  // These two bytes of the header ask for a write-ahead log, which memory cannot have.
  if (image.length > 20) image.fill(1, 18, 20);
  return opened(new Sqlite(image), explainFaults);
}

function openFile(file: string): Database {
  return opened(new Sqlite(file, { readonly: true, fileMustExist: true }), (db) => {
    db.pragma('schema_version');
    // As the writer does, so that either makes the same bytes of a backup.
    db.pragma('secure_delete = ON');
    explainFaults(db);
  });
}

/** SQLite reads a write-ahead log only where it may write, so a read-only folder's is copied out. */
export function openForReading(file: string): Database {
  try {
    return openFile(file);
  } catch (error) {
    if (faultKind(error) !== 'denied' || !existsSync(file)) throw error;
  }
  const folder = mkdtempSync(join(tmpdir(), 'woundkeeper-'));
  try {
    const copy = join(folder, 'copy');
    writeFileSync(copy, readFileSync(file));
    if (existsSync(walFile(file))) writeFileSync(walFile(copy), readFileSync(walFile(file)));
    return inMemory(closing(openFile(copy), (db) => db.serialize()));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
