import * as v from 'valibot';
import { Activity } from './activity';
import { Id, Name, Points, whole } from './basics';
import { D20Input } from './d20-input';
import { Place } from './injury';
import { Feature } from './stat-block';
import { mostRounds } from '../limits';

/** A spell with its figures worked out for one caster and one slot. */
export const PreparedSpell = v.object({
  name: Name,
  /** The level that it is cast at; 0 for a cantrip. */
  slot: whole(0, 9),
  time: v.picklist(['action', 'bonus', 'reaction', 'longer']),
  concentration: v.boolean(),
  rounds: v.optional(whole(1, mostRounds)),
  activities: v.array(Activity),
});
export type PreparedSpell = v.InferOutput<typeof PreparedSpell>;

const flag = v.optional(v.boolean());

/** What the DM may say about any attack or action. */
export const UseOptions = v.object({
  roll: v.optional(D20Input),
  ranged: flag,
  /** False when an injured arm is kept out of it. */
  usesArm: flag,
  calledShot: v.optional(Place),
  knockOut: flag,
  /** The slot of a spell that heals, where a feature stands for it. */
  spellLevel: v.optional(whole(0, 9)),
  /** Totals from real dice: one for each part, or one for the whole. */
  amounts: v.optional(v.array(Points)),
});
export type UseOptions = v.InferOutput<typeof UseOptions>;

/** One playing of one activity, in a gesture that may have several. */
export const Step = v.object({
  ...UseOptions.entries,
  /** Of the feature or spell. */
  name: Name,
  activity: Activity,
  targetIds: v.array(Id),
  /** Whom an attack turns to once its own target has dropped. */
  standbyIds: v.optional(v.array(Id)),
  levelDice: Feature.entries.levelDice,
  /** A limited feature, of which it spends a use. */
  spends: v.optional(Name),
  /** It is made only if the step before it hit, and at the same target. */
  afterHit: flag,
  /** It needs its target held by the step before it. This attack is made if that has failed. */
  otherwise: v.optional(
    v.object({ name: Name, activity: Activity, levelDice: Feature.entries.levelDice }),
  ),
  spell: v.optional(PreparedSpell),
});
export type Step = v.InferOutput<typeof Step>;
