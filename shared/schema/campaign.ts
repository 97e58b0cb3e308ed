import * as v from 'valibot';
import { Count, Id, Line, Name } from './basics';
import { SingleCommand } from './command';
import { Creature } from './creature';
import { Encounter } from './encounter';
import { Wound } from './injury';
import { PastFight, PastStatBlock } from './past-fight';
import { Portrait } from './portrait';
import { Question } from './question';
import { Result } from './result';
import { Rules } from './rules';

/** Something for the DM to see that needs no answer. It goes when the next turn begins. */
export const Notice = v.object({
  id: Id,
  kind: v.picklist(['announcement', 'trigger', 'reminder', 'offer']),
  /** Absent when it is about the whole campaign. */
  creatureId: v.optional(Id),
  text: v.string(),
  /** What one key does about it. One that names no target needs the DM to choose some. */
  offer: v.optional(SingleCommand),
});
export type Notice = v.InferOutput<typeof Notice>;

/** What the last stretch of time did to each character. */
export const Report = v.object({
  title: Line,
  lines: v.record(Id, v.array(v.string())),
  /** Failed Recovery saves are summed up, by injury id, not listed. */
  failedSaves: v.record(Id, Count),
  /** Time is still passing, and adds to it. */
  underWay: v.optional(v.boolean()),
});
export type Report = v.InferOutput<typeof Report>;

export const Campaign = v.object({
  name: Name,
  rules: Rules,
  /** Minutes since midnight of day 1. */
  clock: Count,
  /** Counts commands. New ids are made from it. */
  serial: Count,
  creatures: v.record(Id, Creature),
  encounters: v.record(Id, Encounter),
  history: v.record(Id, Wound),
  /** By encounter id. */
  pastFights: v.record(Id, PastFight),
  pastStatBlocks: v.record(Id, PastStatBlock),
  portraits: v.record(Id, Portrait),
  openEncounterId: v.nullable(Id),
  questions: v.array(Question),
  notices: v.array(Notice),
  /** The latest few, oldest first. `{name}` stands for the name that players know. */
  announcements: v.array(v.object({ id: Id, creatureId: Id, line: Line })),
  /** How the rolls of the latest gesture came out. */
  results: v.array(Result),
  report: v.nullable(Report),
});
export type Campaign = v.InferOutput<typeof Campaign>;
