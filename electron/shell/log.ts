import { join } from 'node:path';
import { dataFolder } from '../store/data-folder';

export const logFile = (): string => join(dataFolder(), 'errors.log');

/** Writes to the error log and to stderr. The logger loads only once something has gone wrong. */
export async function logError(context: string, error: unknown): Promise<void> {
  const { default: log } = await import('electron-log/node');
  // It would look for a name in the working directory, and write nothing without one.
  log.transports.file.setAppName('Woundkeeper');
  log.transports.file.resolvePathFn = logFile;
  log.error(`${context}:`, error);
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
