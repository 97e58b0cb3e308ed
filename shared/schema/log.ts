import * as v from 'valibot';
import { Count } from './basics';
import { Fact } from './fact';

export const LogEntry = v.object({
  tone: v.picklist(['heading', 'turn', 'plain', 'harm', 'injury', 'mend', 'announcement']),
  text: v.string(),
  /** The working: dice, DCs, who did it. For the DM alone. */
  detail: v.optional(v.string()),
  /** What players may read of it. Absent when they may read nothing. */
  told: v.optional(v.string()),
  /** On a command's last entry: what it did that a recap tells of. */
  facts: v.optional(v.array(Fact)),
});
export type LogEntry = v.InferOutput<typeof LogEntry>;

/** What one undo step wrote to the log. */
export const LogStep = v.object({
  step: Count,
  /** Real time, in milliseconds since 1970. */
  at: Count,
  /** The campaign clock after the step. */
  clock: Count,
  entries: v.array(LogEntry),
  /** An amended hit: the steps from this one on are replaced by these entries. */
  replacesFrom: v.optional(Count),
});
export type LogStep = v.InferOutput<typeof LogStep>;
