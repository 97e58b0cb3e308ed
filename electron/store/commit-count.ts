import { closeSync, constants, existsSync, openSync, readFileSync, writeSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { countFile } from './files';

// SQLite reads a write-ahead log up to its first bad frame, and says nothing of the rest. So the
// number of commits is also noted beside the log, after each one has been flushed.

const lineFor = (commits: number) => `${commits} ${crc32(String(commits))}`.padEnd(31) + '\n';

/** How many commits the database should hold at least. It is 0 after a clean close. */
export function notedCommits(file: string): number {
  const line = existsSync(countFile(file)) ? readFileSync(countFile(file), 'latin1') : '';
  const commits = parseInt(line);
  return line === lineFor(commits) ? commits : 0;
}

export function noteCommits(file: string, commits: number): void {
  try {
    // Overwritten where it lies: emptying it first would make the next flush slower.
    const descriptor = openSync(countFile(file), constants.O_WRONLY | constants.O_CREAT);
    try {
      writeSync(descriptor, lineFor(commits), 0);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // The commit itself is safe, and a count that lags raises no alarm.
  }
}
