import * as v from 'valibot';
import { longestWait, mostTableRows } from '../limits';
import { tableDiceFault } from '../rules/injuries/table-odds';
import {
  abilities,
  bodyParts,
  briefUnits,
  damageTypes,
  sides,
  tableTriggers,
  waitUnits,
} from '../vocabulary';
import { Count, Dc, DiceText, Id, Line, Name, whole } from './basics';
import { Modifier } from './modifier';

const flag = v.optional(v.boolean());

/** With `dice`, the count is rolled for each injury, and `count` is their average. */
const length = { count: whole(1, longestWait), dice: v.optional(DiceText) };

/** Any one of these ends an injury. With none, it never ends. */
export const Cures = v.object({
  /** Any magical healing. */
  magic: flag,
  /** A healing spell of this level or higher. */
  spellLevel: v.optional(whole(1, 9)),
  spells: v.optional(v.array(Name)),
  /** The DC of a Medicine check out of combat. `campaign` is the campaign's treatment DC. */
  medicine: v.optional(v.union([Dc, v.literal('campaign')])),
  wait: v.optional(v.object({ ...length, unit: v.picklist(waitUnits) })),
  /** In place of a `wait`. */
  briefWait: v.optional(v.object({ ...length, unit: v.picklist(briefUnits) })),
  town: flag,
});
export type Cures = v.InferOutput<typeof Cures>;

export const Stage = v.object({ text: Line, modifiers: v.array(Modifier), cures: Cures });
export type Stage = v.InferOutput<typeof Stage>;

/** All that a table's row, or the DM, says of an injury. */
export const Ailment = v.object({
  name: Name,
  part: v.picklist(bodyParts),
  side: v.optional(v.picklist(sides)),
  ...Stage.entries,
  /** Replaces the first stage. Its label is a word such as "Infected". */
  worse: v.optional(v.object({ label: Name, ...Stage.entries })),
});
export type Ailment = v.InferOutput<typeof Ailment>;

const Total = whole(-9999, 9999);

export const TableRow = v.object({
  id: Id,
  from: Total,
  to: Total,
  /** The roll is told, and leaves no injury. */
  harmless: flag,
  ailment: Ailment,
});
export type TableRow = v.InferOutput<typeof TableRow>;

export const InjuryTable = v.object({
  id: Id,
  name: Name,
  on: v.boolean(),
  /** With none, it is rolled only at the DM's call. */
  triggers: v.array(v.picklist(tableTriggers)),
  /** `marked` is characters and recurring NPCs; `monsters` is everyone else. */
  who: v.picklist(['characters', 'marked', 'monsters', 'everyone']),
  /** With none, any damage. */
  damageTypes: v.array(v.picklist(damageTypes)),
  /** Passing it avoids the roll. With `halfDamage`, the DC is half the damage if that is higher. */
  save: v.optional(v.object({ ability: v.picklist(abilities), dc: Dc, halfDamage: flag })),
  dice: v.pipe(
    Line,
    v.check(
      (text) => tableDiceFault(text) === null,
      (issue) => tableDiceFault(issue.input) ?? '',
    ),
  ),
  /** Rolling a row that is already held brings on its worse stage, not a second injury. */
  repeatWorsens: flag,
  rows: v.pipe(v.array(TableRow), v.maxLength(mostTableRows)),
});
export type InjuryTable = v.InferOutput<typeof InjuryTable>;

/** It holds its own copy of the row, so no edit to a table reaches it unasked. */
export const TableInjury = v.object({
  id: Id,
  /** A free-form wound has no table, and one that the DM has reworded has no row. */
  tableId: v.optional(Id),
  rowId: v.optional(Id),
  ailment: Ailment,
  worse: v.boolean(),
  /** Toward its wait: rests or days of downtime, minutes for days, and rounds for anything briefer. */
  waited: Count,
  /** The count of a wait that has dice. */
  rolledWait: v.optional(length.count),
});
export type TableInjury = v.InferOutput<typeof TableInjury>;
