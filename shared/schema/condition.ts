import * as v from 'valibot';
import { abilities } from '../vocabulary';
import { Dc, Id, Line, Name, whole } from './basics';
import { Modifier } from './modifier';

const Edge = v.picklist(['start', 'end']);
export const mostRounds = 10_000_000;
const Rounds = whole(1, mostRounds);
const UntilSave = v.object({
  until: v.literal('save'),
  ability: v.picklist(abilities),
  dc: Dc,
  /** It ends anyway after this many more of its bearer's turns. */
  rounds: v.optional(Rounds),
});

/** How long a new condition should last. */
export const Lasting = v.variant('until', [
  v.object({ until: v.literal('rounds'), rounds: Rounds }),
  /** With no `whose`, the bearer's own next turn. */
  v.object({ until: v.literal('turn'), whose: v.optional(Id), edge: Edge }),
  UntilSave,
]);
export type Lasting = v.InferOutput<typeof Lasting>;

export const Condition = v.object({
  id: Id,
  /** An SRD condition in lower case, or any words of the DM's. */
  name: Name,
  /** Players may see the DM's own words. */
  shown: v.optional(v.boolean()),
  modifiers: v.optional(v.array(Modifier)),
  /** Who caused it. For the DM alone. */
  sourceId: v.optional(Id),
  /** It ends with its source's concentration. */
  sustained: v.optional(v.boolean()),
  ends: v.optional(
    v.variant('until', [
      /** Counts down each time that edge of that creature's turn passes. */
      v.object({
        until: v.literal('countdown'),
        whose: Id,
        edge: Edge,
        left: Rounds,
        /** Shown in place of a count of rounds. May name a hidden creature. */
        label: v.optional(Line),
      }),
      UntilSave,
    ]),
  ),
});
export type Condition = v.InferOutput<typeof Condition>;

export const NewCondition = v.object({
  ...v.omit(Condition, ['id', 'ends']).entries,
  lasts: v.optional(Lasting),
});
export type NewCondition = v.InferOutput<typeof NewCondition>;
