import * as v from 'valibot';
import { abilities, damageTypes, hitDieSizes, weaponQualities } from '../vocabulary';
import { Count, Dc, Id, Line, Name, Points } from './basics';
import { NewCondition } from './condition';
import { Place } from './injury';
import { Effect } from './activity';

export const DamagePart = v.object({
  amount: Points,
  type: v.nullable(v.picklist(damageTypes)),
  /** A save does not lessen it: the bite, as against its poison. */
  certain: v.optional(v.boolean()),
});
export type DamagePart = v.InferOutput<typeof DamagePart>;

const Type = v.picklist(damageTypes);

/** A condition for each target that does not save, or that fails by enough, or whatever it rolls. */
export const Rider = v.object({
  ...NewCondition.entries,
  ...v.pick(Effect, ['failsBy', 'destroysUpTo']).entries,
  certain: v.optional(v.boolean()),
});
export type Rider = v.InferOutput<typeof Rider>;

/** Everything about a hit but whom it lands on. */
export const Blow = v.object({
  /** Its identity, the same each time that it is played. The engine gives it. */
  hitId: v.optional(Id),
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
  /** With no `save` to say so: those who saved made a Dexterity save, so Evasion counts. */
  dodgeable: v.optional(v.boolean()),
  /** Its save is against magic. */
  magical: v.optional(v.boolean()),
  /** It does not come from a melee attack. */
  distant: v.optional(v.boolean()),
  conditions: v.optional(v.array(Rider)),
  /** Lowers the maximum by the damage taken, by that of one type, or by an amount. */
  drain: v.optional(
    v.object({
      type: v.optional(Type),
      amount: v.optional(Points),
      until: v.picklist(['longRest', 'hour', 'cured']),
      certain: v.optional(v.boolean()),
    }),
  ),
  /** The attacker regains a share of the damage taken, or of one type of it. */
  leech: v.optional(v.object({ share: v.picklist(['all', 'half']), type: v.optional(Type) })),
});
export type Blow = v.InferOutput<typeof Blow>;

export const HitTarget = v.object({
  id: Id,
  saved: v.optional(v.boolean()),
  /** It takes half of all the damage, whatever a save says. */
  halved: v.optional(v.boolean()),
  /** Its resistance counts against damage that has no type. */
  resisted: v.optional(v.boolean()),
  /** The name of the reaction that it takes. */
  reaction: v.optional(Name),
});
export type HitTarget = v.InferOutput<typeof HitTarget>;

/** How one target meets a blow. */
export const Meeting = v.object({
  ...v.omit(HitTarget, ['id']).entries,
  /** How far short its save fell. */
  failedBy: v.optional(Count),
  /** The part of the same hit that has landed ahead of the save, and the hit points before it. */
  landed: v.optional(
    v.object({
      taken: Count,
      beyondZero: Count,
      hp: Points,
      /** The form that it cost, which decides the injury, and the hit points beneath it. */
      form: v.optional(v.object({ maxHp: Points, die: v.picklist(hitDieSizes), ownHp: Points })),
      types: v.optional(v.array(v.picklist(damageTypes))),
    }),
  ),
});
export type Meeting = v.InferOutput<typeof Meeting>;

export const Hit = v.object({
  ...Blow.entries,
  targets: v.pipe(v.array(HitTarget), v.minLength(1)),
});
export type Hit = v.InferOutput<typeof Hit>;
