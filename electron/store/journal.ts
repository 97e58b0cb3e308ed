import type { Database } from 'better-sqlite3';
import type { Patch } from '@shared/patch';
import type { Command } from '@shared/schema/command';
import type { LogStep } from '@shared/schema/log';
import type { Purpose, Roll } from '../engine/core/dice';
import { sql } from './database';

/** Undo reaches back this many steps. The log is kept for good. */
const undoDepth = 5000;

/** A command as it was played: enough to play it again after an amended hit. */
export interface Input {
  command: Command;
  serial: number;
  rolls: Roll[];
  dealtHit?: boolean;
  /** The question that it answered. */
  answered?: Purpose | undefined;
}

/** One undo step: a command, and the answers to the questions that it raised. */
export interface Step {
  step: number;
  label: string;
  at: number;
  forward: Patch[];
  inverse: Patch[];
  inputs: Input[];
  /** After an amendment: the way back to before the hit, which is further than `inverse` goes. */
  rewind?: Patch[] | undefined;
}

const parsed = <T>({ json }: { json: string }): T => JSON.parse(json) as T;

function readOne<T>(db: Database, table: 'steps' | 'log', campaignId: string, step: number) {
  const source = `SELECT json FROM ${table} WHERE campaign_id = ? AND step = ?`;
  const row = sql<{ json: string }>(db, source).get(campaignId, step);
  return row ? parsed<T>(row) : null;
}

export const readStep = (db: Database, campaignId: string, step: number): Step | null =>
  readOne(db, 'steps', campaignId, step);

export const readLogStep = (db: Database, campaignId: string, step: number): LogStep | null =>
  readOne(db, 'log', campaignId, step);

/** The log up to and including a step, newest first. With no limit, all of it. */
export const readLog = (db: Database, campaignId: string, upTo: number, limit = -1): LogStep[] =>
  sql<{ json: string }>(
    db,
    'SELECT json FROM log WHERE campaign_id = ? AND step <= ? ORDER BY step DESC LIMIT ?',
  )
    .all(campaignId, upTo, limit)
    .map(parsed<LogStep>);

export function writeLog(db: Database, campaignId: string, log: LogStep): void {
  sql(db, 'INSERT INTO log VALUES (?, ?, ?)').run(campaignId, log.step, JSON.stringify(log));
}

/** Writes a step in place of that one and of any that were undone after it. */
export function writeStep(db: Database, campaignId: string, step: Step, log: LogStep | null): void {
  sql(db, 'DELETE FROM steps WHERE campaign_id = ? AND step >= ?').run(campaignId, step.step);
  sql(db, 'DELETE FROM log WHERE campaign_id = ? AND step >= ?').run(campaignId, step.step);
  sql(db, 'INSERT INTO steps VALUES (?, ?, ?)').run(campaignId, step.step, JSON.stringify(step));
  if (log) writeLog(db, campaignId, log);
  // In batches, so that most commits touch fewer pages.
  if (step.step % 100 === 0)
    sql(db, 'DELETE FROM steps WHERE campaign_id = ? AND step <= ?').run(
      campaignId,
      step.step - undoDepth,
    );
}

export function moveTo(db: Database, campaignId: string, step: number, at: number): void {
  sql(db, 'UPDATE campaigns SET step = ?, played_at = ? WHERE id = ?').run(step, at, campaignId);
}
