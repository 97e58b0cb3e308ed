import * as v from 'valibot';
import { abilities, damageTypes, hitDieSizes, timeSpans } from '../vocabulary';
import { Bonus, Count, Dc, DiceText, Id, Line, whole } from './basics';
import { D20Input } from './d20-input';
import { Blow, Meeting } from './hit';
import { Place } from './injury';
import { Step } from './use';

const about = <K extends string, E extends v.ObjectEntries>(kind: K, entries: E) =>
  v.object({
    id: Id,
    kind: v.literal(kind),
    creatureId: Id,
    /** Overrides the campaign's choice of who rolls. */
    asked: v.optional(v.boolean()),
    /** The command or step that it follows from, by which an amendment knows it again. */
    origin: v.optional(Id),
    ...entries,
  });

/** Set once the save has failed, while the DM decides on Legendary Resistance. */
const failed = v.optional(v.boolean());

/** A standing bonus on Recovery saves while time passes. */
const care = v.optional(Bonus);

const tableRoll = { tableId: Id, reason: Line, dealtBy: Line };

/**
 * Something that is due. The engine settles what it can at once; what stays in the campaign either
 * waits for the DM or waits behind something that does.
 */
export const Question = v.variant('kind', [
  about('injuryDice', {
    severity: whole(1, 9),
    /** That of a form which the same hit ended. */
    die: v.optional(v.picklist(hitDieSizes)),
    reasons: v.array(Line),
    place: v.optional(Place),
    damageType: v.nullable(v.picklist(damageTypes)),
    dealtBy: Line,
  }),
  about('location', { injuryId: Id }),
  about('recoverySave', { injuryId: Id, duration: Count, called: v.optional(v.boolean()), care }),
  about('mendDie', { injuryId: Id }),
  about('tableSave', {
    ...tableRoll,
    ability: v.picklist(abilities),
    dc: whole(1, 10_000_000),
    failed,
  }),
  about('tableDice', tableRoll),
  about('resuscitationDice', {}),
  about('deathSave', {}),
  about('wakeDie', {}),
  about('hitDie', { die: v.picklist(hitDieSizes) }),
  about('concentration', { dc: whole(1, 1_000_000), failed }),
  about('conditionSave', { conditionId: Id, failed }),
  about('hitSave', { blow: Blow, met: v.optional(Meeting), failed }),
  /** The blow lands once it is known whether it is left at 1 HP. */
  about('endure', { blow: Blow, met: Meeting, dc: whole(1, 10_000_000), failed }),
  about('escape', { conditionId: Id, dc: Dc }),
  /** The next part of a gesture, held up by the questions that the earlier parts raised. */
  about('step', { step: Step, previousId: v.optional(Id) }),
  about('recharge', { feature: Line }),
  about('recoveryOffer', {}),
  about('trigger', { index: Count }),
  about('healingDice', { dice: DiceText, cause: Line }),
  /** The rest of a stretch of time, held up by the questions ahead of it. */
  v.object({
    id: Id,
    kind: v.literal('time'),
    span: v.picklist(timeSpans),
    /** Minutes, rests or days still to pass. */
    left: Count,
    resting: v.array(Id),
    playersRoll: v.boolean(),
    care,
    /** Hit dice to spend as a short rest ends. */
    hitDice: v.array(v.object({ creatureId: Id, die: v.picklist(hitDieSizes) })),
    /** A day of downtime has passed, and is yet to be counted toward the week. */
    dayOwed: v.boolean(),
    /** Those at 0 HP whose roll the DM skipped. They are not asked again. */
    excused: v.optional(v.array(Id)),
  }),
]);
export type Question = v.InferOutput<typeof Question>;
export type QuestionOf<K extends Question['kind']> = Extract<Question, { kind: K }>;
export type CreatureQuestion = Exclude<Question, { kind: 'time' }>;

/** An empty answer lets the app roll, or accepts an offer. */
export const Answer = v.object({
  ...D20Input.entries,
  /** Real dice, in the order rolled. */
  faces: v.optional(v.array(whole(1, 1000))),
  place: v.optional(Place),
  accept: v.optional(v.boolean()),
  /** The level of the slot that Recovery brings back. */
  slot: v.optional(whole(1, 9)),
});
export type Answer = v.InferOutput<typeof Answer>;
