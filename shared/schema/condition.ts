import * as v from 'valibot';
import { abilities } from '../vocabulary';
import { Activity } from './activity';
import { Dc, Id, Line, Name, Rounds, whole } from './basics';
import { Modifier } from './modifier';
import { StatBlock } from './stat-block';

const Edge = v.picklist(['start', 'end']);
const UntilSave = v.object({
  until: v.literal('save'),
  ability: v.picklist(abilities),
  dc: Dc,
  /** It ends anyway after this many more of its bearer's turns. */
  rounds: v.optional(Rounds),
});

const UntilLongRest = v.object({ until: v.literal('longRest') });

/** How long a new condition should last. */
export const Lasting = v.variant('until', [
  v.object({ until: v.literal('rounds'), rounds: Rounds }),
  /** With no `whose`, the bearer's own next turn. */
  v.object({ until: v.literal('turn'), whose: v.optional(Id), edge: Edge }),
  UntilSave,
  UntilLongRest,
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
  /** It stands for a spell that its bearer has cast, and keeps that spell's time. */
  casting: v.optional(v.boolean()),
  /** What its spell can still do, and the slot that it was cast with. */
  again: v.optional(v.object({ slot: whole(0, 9), activities: v.array(Activity) })),
  /** The shape that its bearer has for as long as it lasts. */
  form: v.optional(v.object({ by: v.picklist(['wildShape', 'polymorph']), stats: StatBlock })),
  /** Saves against it are against magic. */
  magical: v.optional(v.boolean()),
  /** An action and a check end it. With no ability it is a grapple's Athletics or Acrobatics. */
  escape: v.optional(v.object({ dc: Dc, ability: v.optional(v.picklist(abilities)) })),
  /** What brought it on: "radiant damage". */
  cause: v.optional(Line),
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
      UntilLongRest,
    ]),
  ),
});
export type Condition = v.InferOutput<typeof Condition>;

export const NewCondition = v.object({
  ...v.omit(Condition, ['id', 'ends']).entries,
  lasts: v.optional(Lasting),
  /** The slot that a spell's effect is cast with. */
  slot: v.optional(whole(0, 9)),
});
export type NewCondition = v.InferOutput<typeof NewCondition>;
