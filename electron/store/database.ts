import { accessSync, constants, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Database } from 'better-sqlite3';
import { commitsIn, confirmCommits } from './commit';
import { noteCommits, notedCommits } from './commit-count';
import { explained, explainFaults, StoreFault } from './faults';
import { backupsFolder, countFile, identityOf, partsOf, sizeOf, walFile } from './files';
import { closing, inMemory, opened, openForReading } from './handles';
import { formatVersion, migrate, versionOf } from './migrations';
import { lockFile, lockForWriting } from './writer-lock';

export { closing };

export const databaseFile = (dataFolder: string): string => join(dataFolder, 'woundkeeper.sqlite');

const hasBackups = (file: string) =>
  existsSync(backupsFolder(file)) &&
  readdirSync(backupsFolder(file)).some((name) => name.startsWith('woundkeeper-'));

/** SQLite would take an emptied file for a new database, and delete its write-ahead log. */
function refuseIfLost(file: string): void {
  if (sizeOf(file) > 0) return;
  if (sizeOf(walFile(file)) === 0 && !notedCommits(file) && !hasBackups(file)) return;
  throw new StoreFault('damaged', {
    message: 'The database file is missing or empty.',
  });
}

function refuseIfRewound(db: Database, noted: number): void {
  if (!noted || (versionOf(db) === formatVersion && commitsIn(db) >= noted)) return;
  throw new StoreFault('damaged', {
    message:
      'The file that holds the latest play (woundkeeper.sqlite-wal) is damaged, cut short or ' +
      'missing.',
  });
}

/** In whatever format it has. Safe beside a running app. Throws when there is no such file. */
export function openAsStored(file: string): Database {
  return explained(() => {
    refuseIfLost(file);
    // Read first, because a running app may commit again at any moment.
    const noted = notedCommits(file);
    return opened(openForReading(file), (db) => {
      versionOf(db);
      refuseIfRewound(db, noted);
    });
  });
}

/** Gives the same connection, or closes it and gives an upgraded copy in memory. */
export function inTodaysFormat(db: Database): Database {
  opened(db, versionOf);
  if (versionOf(db) === formatVersion) return db;
  return explained(() => opened(inMemory(closing(db, () => db.serialize())), migrate));
}

/** Reads the store in today's format, and never writes to it. */
export const openReadOnly = (file: string): Database => inTodaysFormat(openAsStored(file));

export interface WriterOptions {
  /** Is lent the database in its old format, before anything in it changes. */
  beforeUpgrade?: ((db: Database) => void) | undefined;
  onFault?: (fault: StoreFault) => void;
}

function openWriter(file: string, { beforeUpgrade }: WriterOptions): Database {
  refuseIfLost(file);
  // A writer folds the write-ahead log in as it closes, which would alter a file that we refuse.
  if (sizeOf(walFile(file)) > 0 || notedCommits(file)) openAsStored(file).close();
  return opened(new Sqlite(file, { timeout: 1500 }), (db) => {
    const version = versionOf(db);
    db.pragma('journal_mode = WAL');
    // In WAL mode the default drops to NORMAL, which can lose the last commits in a power cut.
    db.pragma('synchronous = FULL');
    db.pragma('fullfsync = ON');
    // Freed pages are wiped, so that a repair cannot take an old row for a live one.
    db.pragma('secure_delete = ON');
    if (version > 0 && version < formatVersion) beforeUpgrade?.(db);
    migrate(db);
  });
}

const identities = new WeakMap<Database, string>();

/** Whether a writer's files are still the ones that the next launch would open. */
export function isInPlace(db: Database): boolean {
  try {
    return identities.get(db) === identityOf(db.name);
  } catch {
    return false;
  }
}

/** Opens the store for its one writer, creating or upgrading it. A second writer is refused. */
export function openDatabase(file: string, options: WriterOptions = {}): Database {
  return explained(() => {
    mkdirSync(dirname(file), { recursive: true });
    // SQLite would open these read-only without a word, and stay so after they were put right.
    for (const path of [dirname(file), lockFile(file), ...partsOf(file)])
      if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
    const unlock = lockForWriting(file);
    try {
      const db = openWriter(file, options);
      identities.set(db, identityOf(file));
      explainFaults(db, options.onFault);
      confirmCommits(db, (commits) => {
        if (!isInPlace(db)) throw new StoreFault('moved');
        noteCommits(file, commits);
      });
      const close = db.close.bind(db);
      db.close = () => {
        const wasInPlace = db.open && isInPlace(db);
        close();
        if (wasInPlace && !existsSync(walFile(file))) rmSync(countFile(file), { force: true });
        unlock();
        return db;
      };
      return db;
    } catch (error) {
      unlock();
      throw error;
    }
  });
}
