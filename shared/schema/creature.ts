import * as v from 'valibot';
import { mostHitPoints } from '../limits';
import { damageTypes, hitDieSizes, injuryLevels } from '../vocabulary';
import { Count, Id, Line, Name, Points, whole } from './basics';
import { Condition } from './condition';
import { Injury } from './injury';
import { TableInjury } from './injury-table';
import { StatBlock } from './stat-block';

export const Initiative = v.pipe(v.number(), v.minValue(-999), v.maxValue(999));

/** The round in which a wave comes, unless it waits for the DM's word. */
export const Arrival = v.union([whole(1, 9999), v.literal('word')]);
export type Arrival = v.InferOutput<typeof Arrival>;

/** A creature's place in one encounter. */
export const Seat = v.object({
  /** Its key on the keyboard, fixed for the whole fight: a to z, then a2 and on. */
  letter: v.pipe(v.string(), v.regex(/^[a-z]\d*$/)),
  initiative: v.nullable(Initiative),
  /** Seats of one group share an initiative roll. */
  group: v.optional(Id),
  /** It shares a row and a turn with the others of its group that are folded. */
  folded: v.optional(v.boolean()),
  /** Kept once it has come, for a copy of the encounter. */
  arrives: v.optional(Arrival),
  /** It has not come yet: it takes no turn, and players know nothing of it. */
  waiting: v.optional(v.boolean()),
  /** Whether it was hidden when it entered the fight. */
  beganHidden: v.optional(v.boolean()),
  surprised: v.boolean(),
  reactionUsed: v.boolean(),
  /** 0 for those there from the start. */
  joinedRound: Count,
  /** The last round in which its turn came. */
  lastRound: Count,
});
export type Seat = v.InferOutput<typeof Seat>;

/** One individual: a character across all fights, or one copy of a monster. */
export const Creature = v.object({
  id: Id,
  /** In a form, these are the form's. */
  stats: StatBlock,
  /** What it returns to from a form. `hp` is set aside only where the form brings its own. */
  own: v.optional(
    v.object({
      stats: StatBlock,
      hp: v.optional(Points),
      maxHpChange: v.optional(whole(-mostHitPoints, mostHitPoints)),
    }),
  ),
  /** Who summoned it, and the condition of theirs that stands for the spell, if it has an end. */
  summoned: v.optional(v.object({ byId: Id, castingId: v.optional(Id) })),
  /** The 2 of "Goblin 2". */
  copy: v.nullable(Count),
  /** The number that players know it by. It leaves no gap for a hidden or disguised copy. */
  publicCopy: v.nullable(Count),
  alias: Line,
  portraitId: v.optional(Id),
  hidden: v.boolean(),
  /** A monster or NPC on the party's side: it gives no XP and adds nothing to difficulty. */
  ally: v.boolean(),
  /** It hides how hurt it is. */
  concealing: v.boolean(),
  /** A lair action row, which has a turn and nothing else. */
  lair: v.boolean(),
  /** A character who is not put into new encounters. */
  benched: v.boolean(),
  hp: Points,
  tempHp: Points,
  maxHpChange: whole(-mostHitPoints, mostHitPoints),
  makesDeathSaves: v.boolean(),
  deathSaves: v.object({ successes: whole(0, 3), failures: whole(0, 3) }),
  /** `wakesAt` is a time on the campaign clock, null until time first passes. */
  stable: v.nullable(v.object({ wakesAt: v.nullable(Count) })),
  dead: v.nullable(v.object({ resuscitation: v.picklist(['open', 'closed']) })),
  /** Both oldest first. */
  injuries: v.array(Injury),
  tableInjuries: v.array(TableInjury),
  /** The damage that has it at 0 HP, kept for the tables that ask. */
  felledBy: v.optional(v.array(v.picklist(damageTypes))),
  conditions: v.array(Condition),
  /** What only the table can see, and the DM has switched on: "Pack Tactics", "In sunlight". */
  toggles: v.optional(v.array(Name)),
  exhaustion: whole(0, 6),
  /** What it is concentrating on; the text may be empty. */
  concentration: v.nullable(Line),
  spent: v.object({
    /** One entry for each die spent. */
    hitDice: v.array(v.picklist(hitDieSizes)),
    slots: v.array(Count),
    /** One entry, the feature's name, for each use. */
    features: v.array(Line),
    legendaryActions: Count,
    recovery: Count,
    /** Positions in `stats.triggers`. */
    triggers: v.array(Count),
  }),
  /** Days of downtime toward its next week. */
  downtimeDays: whole(0, 6),
  /** When its last long rest ended, on the campaign clock. */
  restedAt: v.optional(Count),
  /** Hit points that a change of edition put above its maximum. Changing back returns them. */
  hpWithheld: v.optional(Points),
  /** The level that players last learned. */
  shown: v.nullable(v.object({ level: v.picklist(injuryLevels), stale: v.boolean() })),
  /** By encounter id. */
  seats: v.record(Id, Seat),
});
export type Creature = v.InferOutput<typeof Creature>;
