import type { Database } from 'better-sqlite3';
import { dataFolder } from '../shell/data-folder';
import { databaseFile, openDatabase } from './database';

let connection: Database | undefined;

/** The app's one writing connection, opened at first use. */
export const database = (): Database => (connection ??= openDatabase(databaseFile(dataFolder())));

export function closeDatabase(): void {
  connection?.close();
  connection = undefined;
}
