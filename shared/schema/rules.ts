import * as v from 'valibot';
import { bodyParts, injuryLevels } from '../vocabulary';
import { Dc, Id, Line, Name, Rounds, whole } from './basics';
import { InjuryTable } from './injury-table';
import { LastingEffect, Modifier } from './modifier';

export const Effect = v.object({
  id: Id,
  tier: whole(1, 99),
  text: Line,
  modifiers: v.array(Modifier),
  /** Milder effects that need not be shown beside this one. */
  covers: v.optional(v.array(Id)),
  /** Makes this a tier's other choice, and says for whom it is the default. */
  instead: v.optional(
    v.object({ of: Id, defaultFor: v.picklist(['flier', 'specialSpeed', 'nobody']) }),
  ),
  retired: v.optional(v.boolean()),
});
export type Effect = v.InferOutput<typeof Effect>;

export const Location = v.object({
  id: Id,
  /** Short, for rows and buttons: "Leg". */
  name: Name,
  /** For tables, when it says more: "Leg or wing". */
  title: v.optional(Name),
  sided: v.boolean(),
  part: v.picklist(bodyParts),
  effects: v.array(Effect),
  /** No longer offered. Injuries that are already there keep working. */
  retired: v.optional(v.boolean()),
});
export type Location = v.InferOutput<typeof Location>;

/** An effect of the DM's own, kept by name. */
export const OwnEffect = v.object({
  ...LastingEffect.entries,
  rounds: v.optional(Rounds),
  concentration: v.optional(v.boolean()),
});
export type OwnEffect = v.InferOutput<typeof OwnEffect>;

const Roller = v.picklist(['app', 'table']);

export const Rules = v.object({
  edition: v.picklist(['2014', '2024']),
  /** The keys of the books that it uses, or else all that are on this computer. */
  books: v.optional(v.pipe(v.array(Id), v.maxLength(100))),
  effectAndDuration: v.boolean(),
  chart: v.boolean(),
  alternateDeath: v.boolean(),
  announce: v.boolean(),
  /** The campaign's own names for Injury Levels. The rest keep the usual ones. */
  levelNames: v.optional(v.record(v.picklist(injuryLevels), Name)),
  bloodied: v.picklist(['half', 'any']),
  explode: v.picklist(['reroll-and-add', 'add']),
  injured: v.picklist(['everyone', 'marked']),
  natural20: v.boolean(),
  cumulative: v.boolean(),
  treatDc: Dc,
  resuscitateDc: Dc,
  /** Who rolls: the app, or someone at the table whose result is typed in. */
  characterSaves: Roller,
  characterDice: Roller,
  monsterSaves: Roller,
  monsterDice: Roller,
  locations: v.pipe(v.array(Location), v.minLength(1)),
  effects: v.optional(v.array(OwnEffect)),
  /** The campaign's own. The Injury Chart is built in, and switched by `chart`. */
  tables: v.optional(v.array(InjuryTable)),
});
export type Rules = v.InferOutput<typeof Rules>;

/** What one DM can hand to another. Books and who rolls belong to a computer and a table. */
export const SharedRules = v.omit(Rules, [
  'books',
  'characterSaves',
  'characterDice',
  'monsterSaves',
  'monsterDice',
]);
export type SharedRules = v.InferOutput<typeof SharedRules>;
