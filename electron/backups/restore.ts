import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import type { Database } from 'better-sqlite3';
import type { BackupContents } from '@shared/ipc/backups';
import { Refusal } from '@shared/refusal';
import { insertCampaign, listCampaigns, loadCampaign } from '../store/campaigns';
import { closing } from '../store/database';
import { readLog } from '../store/journal';
import { LibraryStore } from '../store/library';
import type { Entry } from '../store/library';
import { formatVersion, migrate, versionOf } from '../store/migrations';
import { unlessDamaged } from './diagnose';
import { readBackup, verify } from './verify';

/** Reads a backup in today's format. An older one is migrated in memory, never on disk. */
function fromBackup<T extends object>(path: string, read: (backup: Database) => T): T {
  const result = unlessDamaged(() =>
    readBackup(path, (backup) =>
      versionOf(backup) === formatVersion
        ? read(backup)
        : closing(new Sqlite(readFileSync(path)), (copy) => (migrate(copy), read(copy))),
    ),
  );
  if (!result) throw new Refusal('That backup is damaged. Try another.');
  return result;
}

const libraryIds = (db: Database) => db.prepare<[], string>('SELECT id FROM library').pluck().all();

function missingIds(db: Database, backup: Database): string[] {
  const present = new Set(libraryIds(db));
  return libraryIds(backup).filter((id) => !present.has(id));
}

export const contentsOf = (db: Database, path: string): BackupContents =>
  fromBackup(path, (backup) => ({
    campaigns: listCampaigns(backup).filter(({ deletedAt }) => !deletedAt),
    missingStatBlocks: missingIds(db, backup).length,
  }));

function campaignIn(backup: Database, campaignId: string) {
  const { campaign, step } = loadCampaign(backup, campaignId);
  return { campaign, log: readLog(backup, campaignId, step) };
}

/** Adds a copy of one campaign, with its log, and returns the copy's id. */
export function restoreCampaign(db: Database, path: string, campaignId: string): string {
  const { campaign, log } = fromBackup(path, (backup) => campaignIn(backup, campaignId));
  return insertCampaign(
    db,
    { ...campaign, name: `${campaign.name.slice(0, 180)} (restored)` },
    log,
  );
}

/** The backup's stat blocks that the library no longer has. */
export const missingStatBlocks = (db: Database, path: string): Entry[] =>
  fromBackup(path, (backup) => {
    const library = new LibraryStore(backup);
    return missingIds(db, backup).flatMap((id) => {
      const stats = library.get(id);
      return stats ? [{ id, stats }] : [];
    });
  });

/** Adds every campaign under its own name, the last played last, and the missing stat blocks. */
export function restoreAll(db: Database, path: string) {
  if (!unlessDamaged(() => (readBackup(path, verify), true)))
    throw new Refusal('That file is damaged, or is not a Woundkeeper backup. Try another.');
  const { campaigns } = contentsOf(db, path);
  const copies = fromBackup(path, (backup) => campaigns.map(({ id }) => campaignIn(backup, id)));
  const statBlocks = missingStatBlocks(db, path);
  return db.transaction(() => {
    new LibraryStore(db).saveAll(statBlocks);
    const ids = copies.toReversed().map(({ campaign, log }) => insertCampaign(db, campaign, log));
    return { campaignIds: ids, statBlocks: statBlocks.length };
  })();
}
