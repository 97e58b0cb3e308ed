import * as v from 'valibot';
import { mostHitPoints } from '../limits';
import {
  abilities,
  creatureKinds,
  damageTypes,
  featureSections,
  hitDieSizes,
  hurtLevels,
  movements,
  sizes,
  skills,
  weaponQualities,
} from '../vocabulary';
import { Activity } from './activity';
import { Bonus, DiceText, Id, Line, Name, Prose, whole } from './basics';
import { LastingEffect } from './modifier';

const Score = whole(0, 50);
const HurtLevel = v.picklist(hurtLevels);

/** A resistance, immunity or vulnerability. Any one quality in `unless` gets past it. */
export const Defense = v.object({
  type: v.picklist(damageTypes),
  unless: v.optional(v.array(v.picklist(weaponQualities))),
});
export type Defense = v.InferOutput<typeof Defense>;

export const UsageLimit = v.variant('per', [
  v.object({ per: v.literal('recharge'), from: whole(2, 6) }),
  v.object({ per: v.picklist(['day', 'rest']), uses: whole(1, 99) }),
]);
export type UsageLimit = v.InferOutput<typeof UsageLimit>;

/** A trait or action. `activitiesOf` says what it does. */
export const Feature = v.object({
  section: v.picklist(featureSections),
  name: Name,
  text: Prose,
  /** Stored only once the DM has corrected them. Otherwise they are read from the text. */
  activities: v.optional(v.array(Activity)),
  limit: v.optional(UsageLimit),
  /** Legendary actions that one use costs, when more than one. */
  cost: v.optional(whole(1, 9)),
  /** Extra dice against a target at that level or worse. The worst row that fits applies. */
  levelDice: v.optional(v.array(v.object({ level: HurtLevel, dice: DiceText }))),
});
export type Feature = v.InferOutput<typeof Feature>;

/** Fires once between long rests, when damage takes the creature to that level or worse. */
export const LevelTrigger = v.object({
  level: HurtLevel,
  note: Line,
  heal: v.optional(DiceText),
  condition: v.optional(Name),
});
export type LevelTrigger = v.InferOutput<typeof LevelTrigger>;

/** The one shape of a creature's statistics, whether typed, imported or from the SRD. */
export const StatBlock = v.object({
  name: Name,
  kind: v.picklist(creatureKinds),
  source: Line,
  size: v.picklist(sizes),
  /** A monster's type and tags, or a character's species. */
  type: Line,
  alignment: Line,
  classes: v.array(v.object({ name: Name, level: whole(1, 30) })),
  /** Null for a character, or when unknown. Fractions are numbers: 0.25. */
  cr: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(30))),
  proficiency: whole(0, 20),
  ac: whole(0, 99),
  acNote: Line,
  maxHp: whole(1, mostHitPoints),
  hitDice: v.pipe(
    v.array(v.object({ count: whole(1, 1000), die: v.picklist(hitDieSizes) })),
    v.minLength(1),
  ),
  /** The DM's choice of die for injury rolls, in place of the most common hit die. */
  injuryDie: v.optional(v.picklist(hitDieSizes)),
  abilities: v.object({ str: Score, dex: Score, con: Score, int: Score, wis: Score, cha: Score }),
  /** Whole bonuses. A missing save or skill uses the ability modifier. */
  saves: v.record(v.picklist(abilities), Bonus),
  skills: v.record(v.picklist(skills), Bonus),
  /** The whole bonus, when it is not the Dexterity modifier. */
  initiative: v.optional(Bonus),
  speeds: v.record(v.picklist(movements), whole(0, 10_000)),
  hover: v.boolean(),
  resistances: v.array(Defense),
  immunities: v.array(Defense),
  vulnerabilities: v.array(Defense),
  /** Defenses that the three lists cannot express. Shown, not applied. */
  defenseNote: Line,
  /** In lower case. */
  conditionImmunities: v.array(Name),
  senses: Line,
  languages: Line,
  features: v.array(Feature),
  legendaryActions: whole(0, 20),
  /** Slots per day from 1st level up. Any slot at all means that it has Spellcasting. */
  spellSlots: v.pipe(v.array(whole(0, 99)), v.maxLength(9)),
  spellAbility: v.optional(v.picklist(abilities)),
  /** Uses per day of the Recovery trait. */
  recoveryUses: whole(0, 9),
  triggers: v.array(LevelTrigger),
  /** Feats, magic items and the like. */
  effects: v.optional(v.array(LastingEffect)),
  /** The DM's word on features that are assumed from its class and species, by their ids. */
  switches: v.optional(v.record(Id, v.boolean())),
  notes: Prose,
  /** Fields that nobody gave, which hold a sensible guess. */
  assumed: v.array(
    v.picklist(['maxHp', 'ac', 'hitDieSize', 'hitDiceCount', 'speed', ...abilities]),
  ),
});
export type StatBlock = v.InferOutput<typeof StatBlock>;
export type AssumedField = StatBlock['assumed'][number];
