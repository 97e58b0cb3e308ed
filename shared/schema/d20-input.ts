import * as v from 'valibot';
import { Bonus, DiceText, whole } from './basics';

/** How one d20 roll is made. With neither `die` nor `total`, the app rolls. */
export const D20Input = v.object({
  /** The face that counts, after any advantage. */
  die: v.optional(whole(1, 20)),
  /** The finished result, with every bonus of the roller's own. */
  total: v.optional(Bonus),
  /** On top of the usual: Bless, Aura of Protection. A number or dice. */
  bonus: v.optional(DiceText),
  /** One more source of advantage or disadvantage. */
  edge: v.optional(v.picklist(['advantage', 'disadvantage'])),
  force: v.optional(v.picklist(['success', 'failure'])),
});
export type D20Input = v.InferOutput<typeof D20Input>;
