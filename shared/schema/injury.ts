import * as v from 'valibot';
import { sides } from '../vocabulary';
import { Count, Id, Line, whole } from './basics';
import { Modifier } from './modifier';

export const Place = v.object({ locationId: Id, side: v.optional(v.picklist(sides)) });
export type Place = v.InferOutput<typeof Place>;

/** The most Severity or Duration that is stored. No dice come near it. */
export const worstCourse = 9999;

/** An Effect & Duration injury. */
export const Injury = v.object({
  id: Id,
  /** Null until the DM has said where it landed. */
  place: v.nullable(Place),
  severity: whole(1, worstCourse),
  duration: whole(1, worstCourse),
  /** Weekly successes in a row so far. */
  run: Count,
  /** Effect ids that the DM has switched off, and those picked from a tier's two. */
  dropped: v.array(Id),
  chosen: v.array(Id),
  /** The DM's own effects, for this injury alone. */
  own: v.array(v.object({ text: Line, modifiers: v.array(Modifier) })),
});
export type Injury = v.InferOutput<typeof Injury>;

/** The history of one injury of a character or NPC. It shares the injury's id and outlives it. */
export const Wound = v.object({
  id: Id,
  creatureId: Id,
  name: Line,
  /** How bad it was when dealt: "Severity 4, Duration 2". */
  detail: Line,
  /** May name a hidden creature, so it is for the DM alone. */
  dealtBy: Line,
  encounter: Line,
  dealtAt: Count,
  healed: v.nullable(v.object({ at: Count, how: Line })),
  scar: Line,
});
export type Wound = v.InferOutput<typeof Wound>;
