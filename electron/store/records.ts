import type { Database } from 'better-sqlite3';
import type { Patch } from '@shared/patch';
import { Campaign } from '@shared/schema/campaign';
import { narrowJson } from './narrow-json';
import { deleteRows, putRows } from './rows';
import type { Rows } from './rows';

/** Fields that hold records by id are stored a row to a record. Any other field is one row. */
export const collections = Object.entries(Campaign.entries).flatMap(([field, { type }]) =>
  type === 'record' ? field : [],
);

type Fields = Record<string, Record<string, unknown>>;
export type RecordKey = [field: string, id: string];

/** Joins the rows' own texts, so that a page can have the campaign before main has parsed it. */
export function campaignJsonOf(rows: Rows['records'][]): string {
  const member = (key: string, json: string) => `${JSON.stringify(key)}:${narrowJson(json)}`;
  const records = new Map(collections.map((field): [string, string[]] => [field, []]));
  const others: string[] = [];
  for (const [, field, id, json] of rows) {
    const members = id ? records.get(field) : undefined;
    if (members) members.push(member(id, json));
    else others.push(member(field, json));
  }
  const joined = [...records].map(([field, members]) => member(field, `{${members.join()}}`));
  return `{${[...joined, ...others].join()}}`;
}

export const campaignOf = (rows: Rows['records'][]): Campaign => JSON.parse(campaignJsonOf(rows));

export function recordAt(campaign: Partial<Campaign>, [field, id]: RecordKey): unknown {
  const whole = (campaign as unknown as Fields)[field];
  return id ? whole?.[id] : whole;
}

export const recordKeysOf = (campaign: Partial<Campaign>): RecordKey[] =>
  Object.entries(campaign).flatMap(([field, value]) =>
    (collections.includes(field) ? Object.keys(value as object) : ['']).map((id): RecordKey => [
      field,
      id,
    ]),
  );

/** Writes the rows that the paths lie in, and no others. */
export function writeRecords(
  db: Database,
  campaignId: string,
  campaign: Campaign,
  paths: Patch['path'][],
): void {
  const rows: Rows['records'][] = [];
  const written = new Set<string>();
  for (const [field = '', inner = ''] of paths) {
    const id = collections.includes(field) ? inner : '';
    if (written.has(`${field} ${id}`)) continue;
    written.add(`${field} ${id}`);
    const value = recordAt(campaign, [field, id]);
    if (value !== undefined) rows.push([campaignId, field, id, JSON.stringify(value)]);
    else
      deleteRows(db, 'records', 'campaign_id = ? AND field = ? AND id = ?', campaignId, field, id);
  }
  putRows(db, 'records', rows);
}
