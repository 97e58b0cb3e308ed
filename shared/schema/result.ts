import * as v from 'valibot';
import { damageTypes } from '../vocabulary';
import { Count, Id, Line, Name, whole } from './basics';

/** Null when the DM ruled on it, or it could go only one way. */
const Total = v.nullable(v.pipe(v.number(), v.integer()));

export const AttackRoll = v.object({
  total: Total,
  /** Null when only the total is known. */
  die: v.nullable(whole(1, 20)),
  ac: v.number(),
  verdict: v.picklist(['miss', 'hit', 'crit']),
});
export type AttackRoll = v.InferOutput<typeof AttackRoll>;

/** A reaction that a hit's target could take, judged as it stood before the hit. */
export const Offer = v.object({
  name: Name,
  /** The damage that it would take off this hit. */
  spares: Count,
  /** The attack would miss. */
  misses: v.boolean(),
  /** Against typed damage, whose roll only the table saw: it misses if that was under this AC. */
  under: v.optional(v.number()),
  /** It bears on later hits too, so it is best taken early. */
  lasts: v.boolean(),
});
export type Offer = v.InferOutput<typeof Offer>;

/** What a roll has done to one of its targets so far. */
export const Impact = v.object({
  id: Id,
  taken: Count,
  types: v.array(v.picklist(damageTypes)),
  saved: v.optional(v.boolean()),
  /** The names of the conditions that it gave. */
  gave: v.optional(v.array(Name)),
  reaction: v.optional(Name),
  offers: v.optional(v.array(Offer)),
});
export type Impact = v.InferOutput<typeof Impact>;

/** How one roll came out: an attack, a spell, a check or bare dice. A hit goes by this id. */
export const Result = v.object({
  id: Id,
  name: Line,
  byId: v.optional(Id),
  attack: v.optional(AttackRoll),
  /** "DC 15 Dexterity", and the damage before any save or resistance: "28 fire". */
  save: v.optional(Line),
  damage: v.optional(Line),
  /** Of a roll that is aimed at nobody. */
  rolled: v.optional(v.object({ outcome: Line, working: Line })),
  impacts: v.array(Impact),
});
export type Result = v.InferOutput<typeof Result>;
