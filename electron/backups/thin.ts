import { rmSync } from 'node:fs';
import { basename } from 'node:path';
import { holdingsOf } from '../store/verify';
import type { Holdings } from '../store/verify';
import { backupsIn } from './files';
import type { BackupFile } from './files';
import { readBackup } from './read';

/** The backup that was just made. */
export interface Latest {
  path: string;
  holdings: Holdings;
  databaseBytes: number;
}

/** A folder's backups may take this many times the database's size, or `leastRoom` if that is more. */
const roomFactor = 4.5;
const leastRoom = 10e6;
/** So many of the latest are kept whatever room they take. */
const alwaysKept = 3;

const dayNumber = (date: Date) =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;

/** Only periods that have a backup count, so a long break from play costs none. */
const tiers: { count: number; period: (date: Date) => number }[] = [
  { count: 10, period: (date) => date.getTime() },
  { count: 7, period: dayNumber },
  // Weeks begin on Monday; day 0 was a Thursday.
  { count: 8, period: (date) => Math.floor((dayNumber(date) + 3) / 7) },
  { count: 24, period: (date) => date.getFullYear() * 12 + date.getMonth() },
];

/** The last backup of each recent period. */
function onSchedule(backups: BackupFile[]): BackupFile[] {
  const oldestFirst = backups.toReversed();
  const scheduled = new Set(
    tiers.flatMap(({ count, period }) => {
      const last = new Map(oldestFirst.map((backup) => [period(new Date(backup.at)), backup]));
      return [...last.values()].slice(-count);
    }),
  );
  return backups.filter((backup) => scheduled.has(backup));
}

/** While they take too much room, leaves out the one whose neighbours are closest for their age. */
function fitting(backups: BackupFile[], room: number): BackupFile[] {
  const kept = [...backups];
  const apart = (a: number, b: number) => Math.abs((kept[a]?.at ?? 0) - (kept[b]?.at ?? 0));
  const gapWithout = (index: number) => apart(index - 1, index + 1) / (apart(0, index) + 1);
  while (kept.length > alwaysKept + 1 && kept.reduce((sum, { bytes }) => sum + bytes, 0) > room) {
    const spare = [...kept.keys()].slice(alwaysKept, -1);
    kept.splice(
      spare.reduce((best, index) => (gapWithout(index) < gapWithout(best) ? index : best)),
      1,
    );
  }
  return kept;
}

const nothing: Holdings = { campaignIds: [], statBlocks: 0 };

function holdingsIn({ path }: BackupFile): Holdings | null {
  try {
    return readBackup(path, holdingsOf);
  } catch {
    return null;
  }
}

function discard({ path }: BackupFile): void {
  try {
    rmSync(path);
  } catch {
    // In use, or gone already. The next backup tries again.
  }
}

/**
 * Deletes the backups that are off the schedule, but never the last one to hold a campaign, nor
 * the last before the library lost half its stat blocks: newer ones may have followed a loss.
 */
export function thin(folder: string, latest: Latest): void {
  const backups = backupsIn(folder);
  const room = Math.max(leastRoom, roomFactor * latest.databaseBytes);
  const scheduled = new Set(fitting(onSchedule(backups), room));
  const safe = [latest.holdings];
  /** Kept, and opened only if the ones opened so far do not settle a case. */
  const unopened: BackupFile[] = [];
  const isSafe = ({ campaignIds, statBlocks }: Holdings) =>
    campaignIds.every((id) => safe.some((each) => each.campaignIds.includes(id))) &&
    safe.some((each) => statBlocks <= 2 * each.statBlocks);
  for (const backup of backups) {
    if (backup.name === basename(latest.path)) continue;
    if (scheduled.has(backup)) {
      unopened.push(backup);
      continue;
    }
    const held = holdingsIn(backup);
    // What cannot be read today may only be locked.
    if (!held) continue;
    for (let kept; !isSafe(held) && (kept = unopened.pop());)
      safe.push(holdingsIn(kept) ?? nothing);
    if (isSafe(held)) discard(backup);
    else safe.push(held);
  }
}
