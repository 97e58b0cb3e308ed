import { randomUUID } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { CampaignListing } from '@shared/ipc/campaign';
import type { Patch } from '@shared/patch';
import { Refusal } from '@shared/refusal';
import type { Campaign } from '@shared/schema/campaign';
import type { LogStep } from '@shared/schema/log';
import { commit } from './commit';
import { damageIn, unlessDamaged } from './faults';
import { writeJournal, writeStep } from './journal';
import type { Step } from './journal';
import { campaignJsonOf, recordKeysOf, writeRecords } from './records';
import { addToTotal, putRows, readAll, readRows, totalName } from './rows';
import { sql } from './sql';

interface Head {
  id: string;
  /** Where it stands in its journal. */
  step: number;
  playedAt: number;
  deletedAt: number | null;
}

export interface StoredCampaign extends Head {
  campaign: Campaign;
  /** Both oldest first. */
  log: LogStep[];
  steps: Step[];
}

/** The most recently played first. */
const heads = (db: Database): Head[] =>
  readAll(db, 'campaigns')
    .map(([id, step, playedAt, deletedAt]) => ({ id, step, playedAt, deletedAt }))
    .reverse()
    .sort((a, b) => b.playedAt - a.playedAt);

function headOf(db: Database, id: string): Head {
  const [row] = readRows(db, 'campaigns', 'WHERE id = ?', id);
  if (row) return { id, step: row[1], playedAt: row[2], deletedAt: row[3] };
  if (heads(db).some((head) => head.id === id)) throw damageIn(db);
  throw new Refusal('That campaign does not exist.');
}

const writeHead = (db: Database, { id, step, playedAt, deletedAt }: Head) =>
  putRows(db, 'campaigns', [[id, step, playedAt, deletedAt]]);

const changeHead = (db: Database, id: string, changes: Partial<Head>) =>
  commit(db, () => writeHead(db, { ...headOf(db, id), ...changes }));

function outlineOf(db: Database, id: string) {
  const [named] = readRows(db, 'records', `WHERE campaign_id = ? AND field = 'name'`, id);
  const counted = sql<{ characters: number }>(
    db,
    `SELECT count(*) AS characters FROM records WHERE campaign_id = ? AND field = 'creatures'
       AND CASE WHEN json_valid(json) THEN json ->> '$.stats.kind' END = 'character'`,
  ).get(id);
  return named && counted && { name: JSON.parse(named[3]) as string, ...counted };
}

/** The most recently played first, deleted ones included. */
export const listCampaigns = (db: Database): CampaignListing[] =>
  heads(db).map(({ id, playedAt, deletedAt }) => ({
    ...{ id, playedAt, deletedAt },
    ...(unlessDamaged(() => outlineOf(db, id)) ?? { name: 'Damaged campaign', characters: 0 }),
  }));

export const lastPlayedId = (db: Database): string | undefined =>
  heads(db).find(({ deletedAt }) => !deletedAt)?.id;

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

export const stepOf = (db: Database, id: string): number => headOf(db, id).step;

/** `step` is where it stands in its journal. Throws unless every record is as it was written. */
export function readCampaign(db: Database, id: string): { json: string; step: number } {
  return db.transaction(() => {
    const step = stepOf(db, id);
    const rows = readAll(db, 'records', id);
    if (rows.length === 0) throw damageIn(db);
    return { json: campaignJsonOf(rows), step };
  })();
}

export function loadCampaign(db: Database, id: string): { campaign: Campaign; step: number } {
  const { json, step } = readCampaign(db, id);
  return { campaign: JSON.parse(json), step };
}

export function writeCampaign(db: Database, stored: StoredCampaign): void {
  const { id, campaign, log, steps } = stored;
  commit(db, () => {
    writeHead(db, stored);
    // Written even while they are nought, so that a repair can tell none from lost.
    for (const table of ['steps', 'log'] as const) addToTotal(db, totalName(table, id), 0);
    writeRecords(db, id, campaign, recordKeysOf(campaign));
    writeJournal(db, 'log', id, log);
    writeJournal(db, 'steps', id, steps);
  });
}

/** Stores a new campaign as it is, with its log and nothing to undo. Returns its id. */
export function insertCampaign(db: Database, campaign: Campaign, log: LogStep[] = []): string {
  const id = `k${randomUUID().slice(0, 13)}`;
  const step = log.reduce((last, entry) => Math.max(last, entry.step), 0);
  writeCampaign(db, { id, step, playedAt: Date.now(), deletedAt: null, campaign, log, steps: [] });
  return id;
}

export interface Move {
  campaign: Campaign;
  /** What differs from the campaign as stored. */
  patches: Patch[];
  step: number;
  /** Absent for undo and redo, which only move along the journal. */
  played?: { step: Step; log: LogStep | null };
}

export function saveMove(db: Database, id: string, { campaign, patches, step, played }: Move) {
  commit(db, () => {
    writeRecords(
      db,
      id,
      campaign,
      patches.map(({ path }) => path),
    );
    if (played) writeStep(db, id, played.step, played.log);
    changeHead(db, id, { step, playedAt: Date.now() });
  });
}

/** Makes it the one that the next launch opens, even if another was played under a clock set ahead. */
export function markPlayed(db: Database, id: string): void {
  const now = Date.now();
  commit(db, () => {
    for (const head of heads(db))
      if (head.playedAt >= now) writeHead(db, { ...head, playedAt: now - 1 });
    changeHead(db, id, { playedAt: now });
  });
}

/** A deleted campaign keeps all its rows, so that it can be brought back. */
export const markDeleted = (db: Database, id: string, deleted: boolean): void =>
  changeHead(db, id, { deletedAt: deleted ? Date.now() : null });
