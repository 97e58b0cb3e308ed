import * as v from 'valibot';
import { Count, Id, Line, Name, Prose } from './basics';

/** The turn as players see it. `active` and `next` are positions among those in sight. */
const SeenTurn = v.object({ round: Count, active: v.nullable(Count), next: v.nullable(Count) });
export type SeenTurn = v.InferOutput<typeof SeenTurn>;

export const Encounter = v.object({
  id: Id,
  name: Name,
  notes: Prose,
  /** At most one encounter is running, and it is the open one. */
  status: v.picklist(['prepared', 'running', 'paused', 'ended']),
  /** Creature ids, first to act first. */
  order: v.array(Id),
  round: Count,
  activeId: v.nullable(Id),
  /** The others of a folded group whose turn began with the active one's. */
  sharingTurn: v.optional(v.array(Id)),
  /** The last turn that players saw begin: a hidden creature's turn leaves it as it was. */
  shownTurn: v.object({ activeId: v.nullable(Id), round: Count }),
  /** What players go on seeing while hidden creatures act. */
  heldTurn: v.optional(SeenTurn),
  /** One entry, the attacker's id, for each attack and called shot made in this turn. */
  attacks: v.array(Id),
  calledShots: v.array(Id),
  /** What counts once a turn and has: its owner's id, a space and its name. */
  usedThisTurn: v.optional(v.array(Line)),
  lettersUsed: Count,
  /** Beaten foes, entered as they leave the order or when the fight ends. */
  defeated: v.array(v.object({ name: Line, xp: Count })),
  summary: v.nullable(
    v.object({
      endedAt: Count,
      xp: Count,
      xpEach: Count,
      party: v.array(v.string()),
      /** For each line of `party`. A place may be given or corrected later, so the history names it. */
      injuries: v.optional(v.array(v.array(v.object({ id: Id, name: Line, course: Line })))),
      /** What lingers has not been settled, and no other fight has begun. */
      unsettled: v.optional(v.boolean()),
    }),
  ),
});
export type Encounter = v.InferOutput<typeof Encounter>;
