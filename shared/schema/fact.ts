import * as v from 'valibot';
import { Count, Id, Line } from './basics';

const who = {
  creatureId: Id,
  name: Line,
  /** What players called it then. Null if they did not see this. */
  seenAs: v.nullable(Line),
};

/** Something that a recap tells of. It rides on the log, so undo and Amend take it back. */
export const Fact = v.variant('kind', [
  /** A monster or NPC entered a fight, or came to be known otherwise. Its names have no number. */
  v.object({ kind: v.literal('met'), ...who, encounterId: Id, ally: v.boolean() }),
  v.object({
    kind: v.picklist(['down', 'died', 'revived']),
    ...who,
    encounterId: v.optional(Id),
    foe: v.boolean(),
  }),
  /** The history holds the rest, with any later correction. */
  v.object({ kind: v.picklist(['wound', 'healed']), woundId: Id, seen: v.boolean() }),
  v.object({
    kind: v.literal('ended'),
    encounterId: Id,
    name: Line,
    rounds: Count,
    xpEach: Count,
    characterIds: v.array(Id),
  }),
]);
export type Fact = v.InferOutput<typeof Fact>;
