import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { newCampaign } from '../../engine/campaign/campaign';
import { insertCampaign, markDeleted, unusedName } from '../../store/campaigns';
import { commit } from '../../store/commit';
import { writeJournal } from '../../store/journal';
import { recordKeysOf, writeRecords } from '../../store/records';
import type { RecordKey } from '../../store/records';
import type { Importable } from './importable';

// The main process writes a large import a little at a time, so that no window waits for it.

/** The usual size is few enough stat blocks to be committed between two frames. */
export async function inSlices<T>(
  items: T[],
  work: (some: T[]) => void,
  size = 100,
): Promise<void> {
  for (let at = 0; at < items.length; at += size) {
    await yieldToOthers();
    work(items.slice(at, at + size));
  }
}

/**
 * Until the last commit it is among the deleted campaigns, under a name that says what it is, so
 * an import that is cut short never passes for a whole one.
 */
export async function addCampaignInSlices(
  database: () => Database,
  { campaign, log }: NonNullable<Importable['whole']>,
): Promise<{ id: string; name: string }> {
  const write = <T>(work: (db: Database) => T) => {
    const db = database();
    return commit(db, () => work(db));
  };
  const id = write((db) => {
    const unfinished = newCampaign(`${campaign.name.slice(0, 170)} (import cut short)`);
    // The last step says where the campaign stands.
    const added = insertCampaign(db, unfinished, log.slice(-1));
    markDeleted(db, added, true);
    return added;
  });
  const isLast = ([field, recordId]: RecordKey) => !recordId || field === 'encounters';
  const keys = recordKeysOf(campaign);
  await inSlices(
    keys.filter((key) => !isLast(key)),
    (some) => write((db) => writeRecords(db, id, campaign, some)),
  );
  await inSlices(log.slice(0, -1), (some) => write((db) => writeJournal(db, 'log', id, some)), 500);
  await yieldToOthers();
  const name = write((db) => {
    const free = unusedName(db, campaign.name);
    writeRecords(db, id, { ...campaign, name: free }, keys.filter(isLast));
    markDeleted(db, id, false);
    return free;
  });
  await yieldToOthers();
  return { id, name };
}
