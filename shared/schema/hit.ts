import * as v from 'valibot';
import { abilities, damageTypes, weaponQualities } from '../vocabulary';
import { Dc, Id, Line, Points } from './basics';
import { NewCondition } from './condition';
import { Place } from './injury';

export const DamagePart = v.object({
  amount: Points,
  type: v.nullable(v.picklist(damageTypes)),
  /** A save does not lessen it: the bite, as against its poison. */
  certain: v.optional(v.boolean()),
});
export type DamagePart = v.InferOutput<typeof DamagePart>;

/** Everything about a hit but whom it lands on. */
export const Blow = v.object({
  parts: v.array(DamagePart),
  crit: v.optional(v.boolean()),
  calledShot: v.optional(v.boolean()),
  /** Where any injury lands. */
  place: v.optional(Place),
  qualities: v.optional(v.array(v.picklist(weaponQualities))),
  knockOut: v.optional(v.boolean()),
  attackerId: v.optional(Id),
  /** What did it: a weapon, a spell, a trap. */
  cause: v.optional(Line),
  /** Rolled or asked for each target whose `saved` is not given. */
  save: v.optional(v.object({ ability: v.picklist(abilities), dc: Dc })),
  /** A successful save avoids the damage, instead of halving it. */
  saveNegates: v.optional(v.boolean()),
  /** Given to each target that does not save. */
  condition: v.optional(NewCondition),
});
export type Blow = v.InferOutput<typeof Blow>;

export const Hit = v.object({
  ...Blow.entries,
  targets: v.pipe(v.array(v.object({ id: Id, saved: v.optional(v.boolean()) })), v.minLength(1)),
});
export type Hit = v.InferOutput<typeof Hit>;
