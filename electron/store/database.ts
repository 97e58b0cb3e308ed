import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Database, Statement } from 'better-sqlite3';
import { migrate, versionOf } from './migrations';

export const databaseFile = (dataFolder: string): string => join(dataFolder, 'woundkeeper.sqlite');

function opened(db: Database, prepare: () => void): Database {
  try {
    prepare();
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Opens the store for its one writer, creating or migrating it. */
export function openDatabase(file: string): Database {
  mkdirSync(dirname(file), { recursive: true });
  const db = new Sqlite(file);
  return opened(db, () => {
    versionOf(db);
    db.pragma('journal_mode = WAL');
    // In WAL mode the default drops to NORMAL, which can lose the last commits in a power cut.
    db.pragma('synchronous = FULL');
    db.pragma('fullfsync = ON');
    migrate(db);
  });
}

/** Safe beside a running app. Throws when there is no such file. */
export function openReadOnly(file: string): Database {
  const db = new Sqlite(file, { readonly: true, fileMustExist: true });
  return opened(db, () => versionOf(db));
}

const prepared = new WeakMap<Database, Map<string, Statement>>();

/** Prepares a statement once per connection. */
export function sql<Row = unknown>(db: Database, source: string): Statement<unknown[], Row> {
  const statements = prepared.get(db) ?? new Map<string, Statement>();
  prepared.set(db, statements);
  if (!statements.has(source)) statements.set(source, db.prepare(source));
  return statements.get(source) as Statement<unknown[], Row>;
}
