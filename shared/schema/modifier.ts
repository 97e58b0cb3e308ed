import * as v from 'valibot';
import { isBonusDice } from '../dice';
import { mostHitPoints } from '../limits';
import {
  abilities,
  conditionNames,
  damageTypes,
  flags,
  hitPointMoments,
  hurtLevels,
  moments,
  quantities,
  rollScopes,
  threats,
  weaponQualities,
} from '../vocabulary';
import { Dc, DiceText, Line, Name, Points, Rounds, whole } from './basics';

const Threats = v.optional(v.array(v.picklist(threats)));

/** A modifier counts only while all that its proviso gives is true. */
export const Proviso = v.object({
  /** The roll is against, or the damage is, any of these; and none of `notAgainst`. */
  against: Threats,
  notAgainst: Threats,
  /** Of its bearer. `alert` is not incapacitated, and a level means that level or worse. */
  self: v.optional(v.picklist(['alert', 'standing', 'halfHp', ...hurtLevels])),
  /** Of the other creature in an attack. The `source` is whoever gave the effect. */
  other: v.optional(v.picklist(['hurt', 'surprised', 'yetToAct', 'held', 'source', 'notSource'])),
  /** A word in the name of the attack. */
  attack: v.optional(Name),
  /** What only the table can see: the DM has switched this on, and none of `unless`. */
  toggle: v.optional(Name),
  unless: v.optional(v.array(Name)),
  /** Its bearer spends a reaction on it, against one attack. */
  reaction: v.optional(v.picklist(['melee', 'any'])),
});
export type Proviso = v.InferOutput<typeof Proviso>;

const modifier = <const K extends string, E extends v.ObjectEntries>(kinds: K[], entries: E) =>
  v.object({
    kind: v.picklist(kinds),
    ...entries,
    when: v.optional(Proviso),
    /** Counting `once` ends its effect, or spends its feature, and switches its toggle off. */
    limit: v.optional(v.picklist(['once', 'perTurn'])),
  });

const On = v.picklist([...quantities, ...rollScopes]);
const Type = v.picklist(damageTypes);
const at = v.picklist(moments);
const save = v.optional(v.object({ ability: v.picklist(abilities), dc: Dc }));

export const BonusDice = v.pipe(
  v.string(),
  v.check(isBonusDice, 'A bonus is a number, or dice such as 1d4 or -1d4'),
);

/** What an effect does. Injuries, conditions, spells, class features and traits all yield these. */
export const Modifier = v.variant('kind', [
  /** Added damage with no `type` is of the attack's own. */
  modifier(['add'], {
    on: On,
    value: v.union([whole(-mostHitPoints, mostHitPoints), BonusDice]),
    type: v.optional(Type),
  }),
  modifier(['multiply'], {
    on: v.picklist(quantities),
    value: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  }),
  /** On a d20 roll, these bound the face of the die. */
  modifier(['set', 'floor', 'cap'], { on: On, value: Points }),
  modifier(['advantage', 'disadvantage', 'autoFail', 'autoPass'], { on: v.picklist(rollScopes) }),
  /** Any one quality in `unless` gets past it. What is absorbed heals. */
  modifier(['resist', 'immune', 'vulnerable', 'absorb'], {
    type: v.picklist([...damageTypes, 'all']),
    unless: v.optional(v.array(v.picklist(weaponQualities))),
  }),
  /** `endsWith`: the effect ends when its bearer has that condition. */
  modifier(['condition', 'conditionImmunity', 'endsWith'], { name: v.picklist(conditionNames) }),
  modifier(['flag'], { flag: v.picklist(flags) }),
  /** Left at 1 HP in place of 0. `saveBase` plus the damage is the DC of a Constitution save. */
  modifier(['endure'], {
    saveBase: v.optional(Dc),
    upTo: v.optional(Points),
    evenOutright: v.optional(v.boolean()),
  }),
  /** A save halves it, or with `saveNegates` avoids it. */
  modifier(['harm'], {
    at: v.picklist(hitPointMoments),
    dice: DiceText,
    type: v.nullable(Type),
    save,
    saveNegates: v.optional(v.boolean()),
  }),
  modifier(['heal', 'temporaryHp', 'regenerate'], {
    at: v.picklist(hitPointMoments),
    dice: DiceText,
  }),
  /** A condition or an effect by name, unless the save is passed. */
  modifier(['give'], { at, name: Name, save, rounds: v.optional(Rounds) }),
  modifier(['remind'], { at, text: Line }),
  /** `offer`: the DM is offered a use of the trait that this comes from. */
  modifier(['end', 'offer'], { at }),
]);
export type Modifier = v.InferOutput<typeof Modifier>;
export type ModifierOf<K extends Modifier['kind']> = Modifier & { kind: K };

/** A feat or a magic item on a creature. */
export const LastingEffect = v.object({ name: Name, modifiers: v.array(Modifier) });
export type LastingEffect = v.InferOutput<typeof LastingEffect>;
