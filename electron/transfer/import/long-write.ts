import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { addCampaign } from '../../campaign/add-campaign';
import { markDeleted } from '../../store/campaigns';
import { commit } from '../../store/commit';
import { writeJournal } from '../../store/journal';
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

/** It stays among the deleted campaigns until all of its log is in. Returns its id. */
export async function addCampaignInSlices(
  database: () => Database,
  { campaign, log }: NonNullable<Importable['whole']>,
): Promise<string> {
  const db = database();
  const id = commit(db, () => {
    // The last step says where the campaign stands.
    const added = addCampaign(db, campaign, { log: log.slice(-1) });
    markDeleted(db, added, true);
    return added;
  });
  await inSlices(
    log.slice(0, -1),
    (some) => commit(database(), () => writeJournal(database(), 'log', id, some)),
    1000,
  );
  markDeleted(database(), id, false);
  await yieldToOthers();
  return id;
}
