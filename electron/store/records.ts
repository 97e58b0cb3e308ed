import type { Database } from 'better-sqlite3';
import type { Patch } from '@shared/patch';
import type { Campaign } from '@shared/schema/campaign';
import { sql } from './database';

/** These are stored a row to an entry. Every other field of a campaign is one row. */
const collections = ['creatures', 'encounters', 'history'];

type Fields = Record<string, Record<string, unknown>>;

export function readRecords(db: Database, campaignId: string): Campaign {
  const campaign: Fields = Object.fromEntries(collections.map((field) => [field, {}]));
  const rows = sql<[string, string, string]>(
    db,
    'SELECT field, id, json FROM records WHERE campaign_id = ? ORDER BY rowid',
  );
  for (const [field, id, json] of rows.raw().all(campaignId)) {
    const entries = campaign[field];
    if (entries && id) entries[id] = JSON.parse(json);
    else campaign[field] = JSON.parse(json);
  }
  return campaign as unknown as Campaign;
}

/** Writes the rows that the paths lie in, and no others. */
export function writeRecords(
  db: Database,
  campaignId: string,
  campaign: Campaign,
  patches: Pick<Patch, 'path'>[],
): void {
  const put = sql(
    db,
    'INSERT INTO records VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json',
  );
  const drop = sql(db, 'DELETE FROM records WHERE campaign_id = ? AND field = ? AND id = ?');
  const written = new Set<string>();
  for (const { path } of patches) {
    const field = path[0] ?? '';
    const id = collections.includes(field) ? (path[1] ?? '') : '';
    if (written.has(`${field} ${id}`)) continue;
    written.add(`${field} ${id}`);
    const whole = (campaign as unknown as Fields)[field];
    const value = id ? whole?.[id] : whole;
    if (value === undefined) drop.run(campaignId, field, id);
    else put.run(campaignId, field, id, JSON.stringify(value));
  }
}

export function writeAllRecords(db: Database, campaignId: string, campaign: Campaign): void {
  const paths = Object.entries(campaign).flatMap(([field, value]) =>
    collections.includes(field) ? Object.keys(value as object).map((id) => [field, id]) : [[field]],
  );
  writeRecords(
    db,
    campaignId,
    campaign,
    paths.map((path) => ({ path })),
  );
}
