import type { Database } from 'better-sqlite3';
import { dataFolder } from '../shell/data-folder';
import { databaseFile, openDatabase } from './database';

let connection: Database | undefined;
const damageWatchers: (() => void)[] = [];

/** Called when a read or a write runs into damage. */
export const watchForDamage = (watcher: () => void): void => void damageWatchers.push(watcher);

/** The app's one writing connection, opened at first use. A repair replaces it, so do not keep it. */
export const database = (): Database =>
  (connection ??= openDatabase(databaseFile(dataFolder()), {
    onDamage: () => damageWatchers.forEach((watcher) => watcher()),
  }));

export function closeDatabase(lastWork?: (db: Database) => void): void {
  try {
    if (connection) lastWork?.(connection);
  } finally {
    connection?.close();
    connection = undefined;
  }
}
