import { join } from 'node:path';
import { inspect } from 'node:util';
import { Failure, Refusal } from '@shared/refusal';
import { dataFolder } from '../store/data-folder';
import { faultKind } from '../store/faults';

export const logFile = (): string => join(dataFolder(), 'errors.log');

/** Writes to the error log and, unless `quiet`, to stderr. The logger loads on first use. */
export async function logError(
  context: string,
  error: unknown,
  { quiet = false } = {},
): Promise<void> {
  try {
    const { default: log } = await import('electron-log/node');
    // It would look for a name in the working directory, and write nothing without one.
    log.transports.file.setAppName('Woundkeeper');
    log.transports.file.resolvePathFn = logFile;
    log.transports.console.level = quiet ? false : 'error';
    log.error(`${context}:`, detailOf(error));
  } catch {
    // As when the app's files are replaced while it runs. A rejection here would be logged without end.
    console.error(`${context}:`, detailOf(error));
  }
}

const systemCauses = {
  full: 'The disk is full. Free some space and try again.',
  disk: 'The disk could not be read or written. Check that it is connected, and try again.',
  denied: 'A file or folder is read-only or may not be opened. Check its permissions.',
  locked: 'Another program has a file open. Close it and try again.',
};

const unexpected =
  'Woundkeeper met a fault of its own, and could not finish that. The details are in errors.log ' +
  '(Help → Open Error Log).';

/** What the DM may read of an error. No text of a library's gets through. */
export function messageOf(error: unknown): string {
  if (error instanceof Refusal || error instanceof Failure) return error.message;
  return (systemCauses as Record<string, string>)[faultKind(error) ?? ''] ?? unexpected;
}

/** For the error log: the stack and every cause, as text that can cross between processes. */
export const detailOf = (error: unknown): string =>
  typeof error === 'string' ? error : inspect(error);
