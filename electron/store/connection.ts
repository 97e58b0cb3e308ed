import { existsSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { Refusal } from '@shared/refusal';
import { dataFolder } from './data-folder';
import { databaseFile, isInPlace, openDatabase } from './database';
import type { StoreFault } from './faults';

interface Watcher {
  /** A read or a write has run into damage. */
  onDamage: () => void;
  /** The file can be saved to again, after its drive or folder had gone. */
  onReturn: () => void;
  /** Is lent the database in its old format, before anything in it changes. */
  beforeUpgrade: (db: Database) => void;
}

let watcher: Watcher | undefined;
let connection: Database | undefined;
/** The file that was open when its disk failed or its folder was moved. */
let interrupted: string | undefined;

export const watchStore = (given: Watcher): void => void (watcher = given);

function onFault({ kind }: StoreFault): void {
  if (kind === 'damaged') watcher?.onDamage();
  // A drive that is put back does not revive the files that were open on it.
  if (kind === 'disk') interrupted = connection?.name;
}

/** Never starts a new database in the place of one that has gone away. */
function reopen(file: string): Database {
  closeDatabase();
  interrupted = file;
  if (!existsSync(file))
    throw new Refusal(
      `“${file}” is no longer there, so nothing can be saved. ` +
        'Put its drive or folder back, and try again.',
    );
  return open(file);
}

function open(file: string): Database {
  connection = openDatabase(file, { onFault, beforeUpgrade: watcher?.beforeUpgrade });
  interrupted = undefined;
  return connection;
}

/**
 * The app's one writing connection, always to the file that the next launch will open. A repair, a
 * replaced folder or a drive put back gives a new connection, so do not keep it.
 */
export function database(): Database {
  if (connection?.inTransaction) return connection;
  if (interrupted) {
    const db = reopen(interrupted);
    watcher?.onReturn();
    return db;
  }
  if (!connection) return open(databaseFile(dataFolder()));
  return isInPlace(connection) ? connection : reopen(connection.name);
}

export function closeDatabase(lastWork?: (db: Database) => void): void {
  try {
    if (connection && lastWork) lastWork(database());
  } finally {
    connection?.close();
    connection = undefined;
  }
}
