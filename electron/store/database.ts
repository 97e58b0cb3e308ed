import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Database, Statement } from 'better-sqlite3';
import { backupsIn, backupsFolder } from '../backups/files';
import { takeBackup } from '../backups/take';
import { explained, explainFaults, StoreFault } from './faults';
import { migrate, migrations, versionOf } from './migrations';
import { lockFile, lockForWriting } from './writer-lock';

export const databaseFile = (dataFolder: string): string => join(dataFolder, 'woundkeeper.sqlite');

/** The files that make up a database. They only ever move together. */
export const partsOf = (file: string): string[] =>
  [`${file}-shm`, `${file}-wal`, `${file}-journal`, file].filter((part) => existsSync(part));

const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** SQLite would take an emptied file for a new database, and delete its write-ahead log. */
function refuseIfLost(file: string): void {
  if (sizeOf(file) > 0) return;
  if (sizeOf(`${file}-wal`) === 0 && backupsIn(backupsFolder(file)).length === 0) return;
  throw new StoreFault('damaged', {
    message: 'The database file is missing or empty. Woundkeeper’s window offers to repair it.',
  });
}

function opened(db: Database, prepare: () => void): Database {
  try {
    prepare();
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Safe beside a running app. Throws when there is no such file. */
export function openReadOnly(file: string): Database {
  return explained(() => {
    refuseIfLost(file);
    const db = new Sqlite(file, { readonly: true, fileMustExist: true });
    explainFaults(db);
    return opened(db, () => versionOf(db));
  });
}

function openWriter(file: string, steps: typeof migrations): Database {
  refuseIfLost(file);
  // A writer folds the write-ahead log in as it closes, which would alter a file that we refuse.
  if (sizeOf(`${file}-wal`) > 0) openReadOnly(file).close();
  const db = new Sqlite(file, { timeout: 1500 });
  return opened(db, () => {
    const version = versionOf(db, steps);
    const hasTables = () => db.prepare('SELECT 1 FROM sqlite_schema').get();
    if (version === 0 && hasTables()) throw new StoreFault('damaged');
    db.pragma('journal_mode = WAL');
    // In WAL mode the default drops to NORMAL, which can lose the last commits in a power cut.
    db.pragma('synchronous = FULL');
    db.pragma('fullfsync = ON');
    if (version > 0 && version < steps.length) takeBackup(db, 'migration');
    migrate(db, steps);
  });
}

/** Opens the store for its one writer, creating or migrating it. A second writer is refused. */
export function openDatabase(
  file: string,
  { steps = migrations, onDamage }: { steps?: typeof migrations; onDamage?: () => void } = {},
): Database {
  return explained(() => {
    mkdirSync(dirname(file), { recursive: true });
    // SQLite would open these read-only without a word, and stay so after they were put right.
    for (const path of [dirname(file), lockFile(file), ...partsOf(file)])
      if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
    const unlock = lockForWriting(file);
    try {
      const db = openWriter(file, steps);
      explainFaults(db, onDamage);
      const close = db.close.bind(db);
      db.close = () => (close(), unlock(), db);
      return db;
    } catch (error) {
      unlock();
      throw error;
    }
  });
}

/** Closes the connection when the work is done. */
export function closing<T>(db: Database, work: (db: Database) => T): T {
  try {
    return work(db);
  } finally {
    db.close();
  }
}

const prepared = new WeakMap<Database, Map<string, Statement>>();

/** Prepares a statement once per connection. */
export function sql<Row = unknown>(db: Database, source: string): Statement<unknown[], Row> {
  const statements = prepared.get(db) ?? new Map<string, Statement>();
  prepared.set(db, statements);
  if (!statements.has(source)) statements.set(source, db.prepare(source));
  return statements.get(source) as Statement<unknown[], Row>;
}
