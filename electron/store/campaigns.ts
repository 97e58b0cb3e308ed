import { randomUUID } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { CampaignListing } from '@shared/ipc/campaign';
import { Refusal } from '@shared/refusal';
import type { Campaign } from '@shared/schema/campaign';
import type { LogStep } from '@shared/schema/log';
import { sql } from './database';
import { writeLog } from './journal';
import { readRecords, writeAllRecords } from './records';

/** The most recently played first, deleted ones included. */
export const listCampaigns = (db: Database): CampaignListing[] =>
  sql<CampaignListing>(
    db,
    `SELECT c.id, played_at AS playedAt, deleted_at AS deletedAt,
       coalesce((SELECT CASE WHEN json_valid(json) THEN json ->> '$' END FROM records
          WHERE campaign_id = c.id AND field = 'name'), 'Damaged campaign') AS name,
       (SELECT count(*) FROM records WHERE campaign_id = c.id AND field = 'creatures'
          AND CASE WHEN json_valid(json) THEN json ->> '$.stats.kind' END = 'character') AS characters
     FROM campaigns c ORDER BY played_at DESC, rowid DESC`,
  ).all();

export const lastPlayedId = (db: Database): string | undefined =>
  sql<{ id: string }>(
    db,
    'SELECT id FROM campaigns WHERE deleted_at IS NULL ORDER BY played_at DESC, rowid DESC LIMIT 1',
  ).get()?.id;

const liveCampaigns = (db: Database) => listCampaigns(db).filter(({ deletedAt }) => !deletedAt);

/** An exact name wins over one that differs in case. */
export function findCampaign(db: Database, name: string): CampaignListing {
  const live = liveCampaigns(db);
  const exact = live.filter((each) => each.name === name);
  const [found, another] = exact.length
    ? exact
    : live.filter((each) => each.name.toLowerCase() === name.toLowerCase());
  if (another) throw new Refusal(`More than one campaign is named “${name}”. Rename one of them.`);
  if (found) return found;
  const names = live.map((each) => `“${each.name}”`).join(', ') || 'none';
  throw new Refusal(`There is no campaign named “${name}”. Campaigns: ${names}.`);
}

/** The name itself if it is free, or else "Name (2)". */
export function unusedName(db: Database, name: string): string {
  const taken = new Set(liveCampaigns(db).map((each) => each.name.toLowerCase()));
  let candidate = name;
  for (let n = 2; taken.has(candidate.toLowerCase()); n++)
    candidate = `${name.slice(0, 190)} (${n})`;
  return candidate;
}

/** `step` is where it stands in its journal. */
export function loadCampaign(db: Database, id: string): { campaign: Campaign; step: number } {
  return db.transaction(() => {
    const row = sql<{ step: number }>(db, 'SELECT step FROM campaigns WHERE id = ?').get(id);
    if (!row) throw new Refusal('That campaign does not exist.');
    return { campaign: readRecords(db, id), step: row.step };
  })();
}

/** Stores a new campaign under a free name, with its log and nothing to undo. Returns its id. */
export function insertCampaign(db: Database, campaign: Campaign, log: LogStep[] = []): string {
  const id = `k${randomUUID().slice(0, 13)}`;
  const step = log.reduce((last, entry) => Math.max(last, entry.step), 0);
  db.transaction(() => {
    const name = unusedName(db, campaign.name);
    sql(db, 'INSERT INTO campaigns VALUES (?, ?, ?, NULL)').run(id, step, Date.now());
    writeAllRecords(db, id, { ...campaign, name });
    for (const entry of log) writeLog(db, id, entry);
  })();
  return id;
}

export function markPlayed(db: Database, id: string): void {
  sql(db, 'UPDATE campaigns SET played_at = ? WHERE id = ?').run(Date.now(), id);
}

/** A deleted campaign keeps all its rows, so that it can be brought back. */
export function markDeleted(db: Database, id: string, deleted: boolean): void {
  sql(db, 'UPDATE campaigns SET deleted_at = ? WHERE id = ?').run(deleted ? Date.now() : null, id);
}
