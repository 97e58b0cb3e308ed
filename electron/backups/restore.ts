import type { Database } from 'better-sqlite3';
import type { BackupContents } from '@shared/ipc/backups';
import { Refusal } from '@shared/refusal';
import { addCampaign } from '../campaign/add-campaign';
import { listCampaigns, loadCampaign } from '../store/campaigns';
import { commit } from '../store/commit';
import { closing, inTodaysFormat } from '../store/database';
import { unlessDamaged } from '../store/faults';
import { readLog } from '../store/journal';
import { LibraryStore } from '../store/library';
import type { Entry } from '../store/library';
import { verify } from '../store/verify';
import { openBackup, readBackup } from './read';

/** Reads a backup in today's format. An older one is upgraded in memory, never on disk. */
function fromBackup<T extends object>(path: string, read: (backup: Database) => T): T {
  const result = unlessDamaged(() => closing(inTodaysFormat(openBackup(path)), read));
  if (!result) throw new Refusal('That backup is damaged. Try another.');
  return result;
}

/** A stat block that the DM has deleted is still there, to be brought back from the Library. */
function missingIn(db: Database, backup: Database): Entry[] {
  const library = new LibraryStore(db);
  const present = new Set([...library.outlines(), ...library.deleted()].map(({ id }) => id));
  return new LibraryStore(backup).all().filter(({ id }) => !present.has(id));
}

const campaignsIn = (backup: Database) =>
  listCampaigns(backup).filter(({ deletedAt }) => !deletedAt);

export const contentsOf = (db: Database, path: string): BackupContents =>
  fromBackup(path, (backup) => ({
    campaigns: campaignsIn(backup),
    missingStatBlocks: missingIn(db, backup).length,
  }));

function campaignIn(backup: Database, campaignId: string) {
  const { campaign, step } = loadCampaign(backup, campaignId);
  return { campaign, log: readLog(backup, campaignId, step) };
}

/** Adds a copy of one campaign, with its log, and returns the copy's id. */
export function restoreCampaign(db: Database, path: string, campaignId: string): string {
  const { campaign, log } = fromBackup(path, (backup) => campaignIn(backup, campaignId));
  return addCampaign(db, campaign, { log, name: `${campaign.name.slice(0, 180)} (restored)` });
}

/** The backup's stat blocks that the library no longer has. */
export const missingStatBlocks = (db: Database, path: string): Entry[] =>
  fromBackup(path, (backup) => missingIn(db, backup));

/** Adds every campaign under its own name, the last played last, and the missing stat blocks. */
export function restoreAll(db: Database, path: string) {
  if (!unlessDamaged(() => (readBackup(path, verify), true)))
    throw new Refusal('That file is damaged, or is not a Woundkeeper backup. Try another.');
  const { copies, statBlocks } = fromBackup(path, (backup) => ({
    copies: campaignsIn(backup).map(({ id }) => campaignIn(backup, id)),
    statBlocks: missingIn(db, backup),
  }));
  return commit(db, () => {
    new LibraryStore(db).saveAll(statBlocks);
    const ids = copies.toReversed().map(({ campaign, log }) => addCampaign(db, campaign, { log }));
    return { campaignIds: ids, statBlocks: statBlocks.length };
  });
}
