import { truncateSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Refusal } from '@shared/refusal';
import { faultKind } from './faults';

export class SecondWriter extends Refusal {
  constructor() {
    super(
      'Woundkeeper is already open on this data, or an import is running on the command line. ' +
        'Nothing was changed. Use File > Import in the open app, or try again when the other has finished.',
    );
  }
}

export const lockFile = (file: string): string => `${file}.lock`;

/**
 * Makes this process the database's only writer, and returns the release. The lock is an open
 * transaction on an empty side file, so the system drops it however the process ends.
 */
export function lockForWriting(file: string): () => void {
  const lock = new Sqlite(lockFile(file), { timeout: 250 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
    return () => void lock.close();
  } catch (error) {
    lock.close();
    if (faultKind(error) === 'locked') throw new SecondWriter();
    if (faultKind(error) !== 'damaged') throw error;
    truncateSync(lock.name);
    return lockForWriting(file);
  }
}
