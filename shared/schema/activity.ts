// What a feature or a spell does, as data. An activity is played in the order of its keys:
// attack, damage, drain, effects, save, leech, heal, tempHp. A `sequence` or `casts` stands alone.
import * as v from 'valibot';
import { abilities, conditionNames, damageTypes } from '../vocabulary';
import { Bonus, Dc, DiceText, Line, Name, Rounds, whole } from './basics';

const Ability = v.picklist(abilities);
const DamageType = v.picklist(damageTypes);
const rounds = v.optional(Rounds);
const Yes = v.optional(v.literal(true));

/** `dice` is notation or a plain number: `2d6+3`, `1`. The type is null when the text gives none. */
const DamageDice = v.object({ dice: DiceText, type: v.nullable(DamageType) });
export type DamageDice = v.InferOutput<typeof DamageDice>;

/** An edge of a turn of the one who bears an effect, or of the one who caused it. */
const Moment = v.object({
  edge: v.picklist(['start', 'end']),
  of: v.picklist(['target', 'source']),
});
export type Moment = v.InferOutput<typeof Moment>;

/** Something that stays on a creature. With no stated end, it stays until the DM removes it. */
export const Effect = v.object({
  /** An SRD condition in lower case, a word such as "cursed", or a spell's or feature's name. */
  name: Name,
  /** Conditions that come and go with it: "while poisoned, it is paralyzed". */
  with: v.optional(v.array(v.picklist(conditionNames))),
  /** It goes on the user, not the target, whether or not the attack hits. */
  onSelf: Yes,
  /** Under a save: given only when it fails by this much. It replaces an effect of the same name. */
  failsBy: v.optional(whole(1, 30)),
  /** Undead of this challenge rating or lower are destroyed in its place. */
  destroysUpTo: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(30))),
  rounds,
  /** It ends at the next such moment. `rounds` is then 1. */
  until: v.optional(Moment),
  /** The bearer repeats the activity's save at the end of each of its turns, and a success ends it. */
  repeats: Yes,
  /** The save that it `repeats`, when the activity forces none. */
  save: v.optional(v.object({ ability: Ability, dc: Dc })),
  /** What it turns into when a repeated save fails: "petrified". No more saves follow. */
  worsens: v.optional(v.object({ name: Name, rounds })),
  /** An action and a check end it. With no ability it is a grapple's Athletics or Acrobatics. */
  escape: v.optional(v.object({ dc: Dc, ability: v.optional(Ability) })),
  /** It ends when the bearer takes damage, is healed, or someone spends an action (dousing a fire). */
  endsOn: v.optional(v.array(v.picklist(['damage', 'healing', 'action']))),
  /** The bearer cannot regain hit points. */
  noHealing: Yes,
  /** Damage at each such moment while it lasts, dealt before the effect can end at that moment. */
  ongoing: v.optional(
    v.object({
      ...Moment.entries,
      damage: v.array(DamageDice),
      /** Dealt only when the bearer fails the activity's save, made anew. With `repeats` it is one roll. */
      onFailedSave: Yes,
    }),
  ),
});
export type Effect = v.InferOutput<typeof Effect>;

/** Lowers the target's hit point maximum by the damage that it took from this activity. */
const Drain = v.object({
  /** Only damage of this type counts. */
  type: v.optional(DamageType),
  /** By this roll, in place of the damage. */
  dice: v.optional(DiceText),
  /** `hour`: for one hour. `cured`: until the DM says so. */
  until: v.picklist(['longRest', 'hour', 'cured']),
});
export type Drain = v.InferOutput<typeof Drain>;

const Save = v.object({
  ability: Ability,
  dc: Dc,
  damage: v.array(DamageDice),
  /** How much of `damage` a success takes. A success gets no effects and no drain. */
  onSuccess: v.picklist(['half', 'none']),
  /** Given on a failure. A save that was read with no damage and no drain always has one. */
  effects: v.optional(v.array(Effect)),
  drain: v.optional(Drain),
  /** Creature types and species on which a hit forces no save: "elf", "undead". */
  spares: v.optional(v.array(Name)),
});
export type Save = v.InferOutput<typeof Save>;

/** One step of a Multiattack: the usual activity of another feature, so many times. */
const Part = v.object({
  /** The whole name of a feature of the same stat block. Its limit is spent as usual. */
  name: Name,
  count: whole(1, 99),
  /** Roll this for the count. `count` is then its average. */
  dice: v.optional(DiceText),
  /** Features that may stand in for `name`, chosen anew for each of the `count`. */
  or: v.optional(v.array(Name)),
  /** The creature may leave it out, and does when it has no use left: a Frightful Presence. */
  optional: Yes,
  /** Made only if the part before it hit, and against the same target. */
  afterHit: Yes,
  /** `name` is a Spellcasting feature, and this is the spell that it casts, at `level` or its own. */
  spell: v.optional(Name),
  level: v.optional(whole(1, 9)),
});
export type Part = v.InferOutput<typeof Part>;

/** One way to use a feature or a spell. */
export const Activity = v.object({
  /** Tells it from the other ways: "two-handed", "Fire Breath". Empty for the usual one. */
  label: Line,
  attack: v.optional(
    v.object({
      bonus: Bonus,
      reach: v.picklist(['melee', 'ranged', 'either']),
      spell: v.boolean(),
      /** A miss deals half of `damage`, and nothing else. */
      halfOnMiss: Yes,
    }),
  ),
  /** Dealt on a hit, or with no roll at all when there is no attack. */
  damage: v.array(DamageDice),
  /** On a hit, or always when there is no attack, whatever comes of the save. */
  drain: v.optional(Drain),
  /** Given on a hit, or always when there is no attack, whatever comes of the save. */
  effects: v.optional(v.array(Effect)),
  /** Forced on each target, or on a hit when there is an attack. */
  save: v.optional(Save),
  /** The user regains all or half of the damage that the target took, or of one type of it. */
  leech: v.optional(v.object({ share: v.picklist(['all', 'half']), type: v.optional(DamageType) })),
  /** Dice of healing for each target. */
  heal: v.optional(DiceText),
  /** Dice of temporary hit points for each target. */
  tempHp: v.optional(DiceText),
  /** Conditions that it ends on each target, before any healing. Also `dying` (made stable) and `dead`. */
  cures: v.optional(v.array(Name)),
  /** The user is its only target, so none is asked for. */
  self: Yes,
  /** It counts as magic, as for Magic Resistance. Every spell does. */
  magical: Yes,
  /** Rays or darts: the whole activity is played this often, each time at any of the targets. */
  times: v.optional(whole(2, 99)),
  /** Sleep's roll: it affects targets from the fewest hit points up, while their sum is within it. */
  pool: v.optional(DiceText),
  /** The most targets that a spell names. An area has no number. */
  targets: v.optional(whole(1, 99)),
  /**
   * Not a way to cast the spell, but something that it does later, with no slot, for as long as the
   * caster bears the effect of the spell's name: by its action or bonus action, or as an offer
   * when another creature's turn starts or ends (in the area, which only the table can see).
   */
  again: v.optional(v.picklist(['action', 'bonus', 'turnStart', 'turnEnd'])),
  /** It brings creatures into the fight, which the DM chooses. They leave when the spell ends. */
  summons: Yes,
  /** Other features, in order: a Multiattack, or a legendary action that spends a limited action. */
  sequence: v.optional(v.array(Part)),
  /**
   * Casts that spell, at that level or its own, and spends only this feature's use. With no `spell`,
   * one of the creature's own at its usual cost; `level` 0 then means a cantrip.
   */
  casts: v.optional(v.object({ spell: v.optional(Name), level: v.optional(whole(0, 9)) })),
});
export type Activity = v.InferOutput<typeof Activity>;
