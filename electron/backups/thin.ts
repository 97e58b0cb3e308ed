import { rmSync } from 'node:fs';
import { backupsIn } from './files';
import type { BackupFile } from './files';
import { holdingsOf, readBackup } from './verify';
import type { Holdings } from './verify';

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
function onSchedule(backups: BackupFile[]): Set<BackupFile> {
  const oldestFirst = backups.toReversed();
  return new Set(
    tiers.flatMap(({ count, period }) => {
      const last = new Map(oldestFirst.map((backup) => [period(new Date(backup.at)), backup]));
      return [...last.values()].slice(-count);
    }),
  );
}

function holdings({ path }: BackupFile): Holdings | null {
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
export function thin(folder: string, justMade: string): void {
  const backups = backupsIn(folder);
  const scheduled = onSchedule(backups);
  if (scheduled.size === backups.length) return;
  const safeCampaigns = new Set<string>();
  let safeStatBlocks = 0;
  for (const backup of backups) {
    const held = holdings(backup);
    // What cannot be read today may only be locked.
    if (!held) continue;
    const needed =
      scheduled.has(backup) ||
      backup.name === justMade ||
      held.campaignIds.some((id) => !safeCampaigns.has(id)) ||
      held.statBlocks > 2 * safeStatBlocks;
    if (needed) {
      for (const id of held.campaignIds) safeCampaigns.add(id);
      safeStatBlocks = Math.max(safeStatBlocks, held.statBlocks);
    } else discard(backup);
  }
}
