import type { Database } from 'better-sqlite3';
import type { Patch } from '@shared/patch';
import type { LogStep } from '@shared/schema/log';
import { deleteRows, putRows, readAll, readRows } from './rows';

/** Undo reaches back this many steps. The log is kept for good. */
const undoDepth = 5000;

/** One undo step: a command, and the answers to the questions that it raised. */
export interface Step<Input = { serial: number }> {
  step: number;
  label: string;
  at: number;
  forward: Patch[];
  inverse: Patch[];
  /** The commands as they were played. */
  inputs: Input[];
  /** After an amendment: the first step that it played again, and the way back to before that. */
  rewind?: { from: number; patches: Patch[] } | undefined;
}

const parsed = <T>([, , json]: [string, number, string]): T => JSON.parse(json) as T;

function readOne<T>(db: Database, table: 'steps' | 'log', campaignId: string, step: number) {
  const [row] = readRows(db, table, 'WHERE campaign_id = ? AND step = ?', campaignId, step);
  return row ? parsed<T>(row) : null;
}

export const readStep = <Input>(db: Database, campaignId: string, step: number) =>
  readOne<Step<Input>>(db, 'steps', campaignId, step);

export const readLogStep = (db: Database, campaignId: string, step: number): LogStep | null =>
  readOne(db, 'log', campaignId, step);

/** The whole log up to and including a step, newest first. */
export const readLog = (db: Database, campaignId: string, upTo: number): LogStep[] =>
  readAll(db, 'log', campaignId)
    .map(parsed<LogStep>)
    .filter(({ step }) => step <= upTo)
    .sort((a, b) => b.step - a.step);

export function readLogPage(db: Database, campaignId: string, upTo: number, size: number) {
  const page = 'WHERE campaign_id = ? AND step <= ? ORDER BY step DESC LIMIT ?';
  return readRows(db, 'log', page, campaignId, upTo, size).map(parsed<LogStep>);
}

/** Newest first: the steps that hold facts, and those that take others back. */
export function readLogOfFacts(db: Database, campaignId: string, upTo: number): LogStep[] {
  const clause = `WHERE campaign_id = ? AND step <= ?
    AND (instr(json, '"facts":') OR instr(json, '"replacesFrom":')) ORDER BY step DESC`;
  return readRows(db, 'log', clause, campaignId, upTo).map(parsed<LogStep>);
}

export function writeJournal(
  db: Database,
  table: 'steps' | 'log',
  campaignId: string,
  entries: { step: number }[],
): void {
  putRows(
    db,
    table,
    entries.map((entry) => [campaignId, entry.step, JSON.stringify(entry)]),
  );
}

/** Writes a step in place of that one and of any that were undone after it. */
export function writeStep(db: Database, campaignId: string, step: Step, log: LogStep | null): void {
  for (const table of ['steps', 'log'] as const)
    deleteRows(db, table, 'campaign_id = ? AND step >= ?', campaignId, step.step);
  writeJournal(db, 'steps', campaignId, [step]);
  if (log) writeJournal(db, 'log', campaignId, [log]);
  // In batches, so that most commits touch fewer pages.
  if (step.step % 100 === 0)
    deleteRows(db, 'steps', 'campaign_id = ? AND step <= ?', campaignId, step.step - undoDepth);
}
