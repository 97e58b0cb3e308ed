import * as v from 'valibot';
import { mostHitPoints } from '../limits';
import { abilities, hitDieSizes, skills, timeSpans } from '../vocabulary';
import { Bonus, Count, DiceText, Id, Line, Name, Points, Prose, Rounds, whole } from './basics';
import { NewCondition } from './condition';
import { Arrival, Creature, Initiative } from './creature';
import { D20Input } from './d20-input';
import { Excerpt } from './file-excerpt';
import { DamagePart, Hit } from './hit';
import { Injury, Place } from './injury';
import { Ailment, InjuryTable } from './injury-table';
import { Modifier } from './modifier';
import { Picture } from './portrait';
import { Answer } from './question';
import { Rules } from './rules';
import { StatBlock } from './stat-block';
import { PreparedSpell, UseOptions } from './use';

const command = <T extends string, E extends v.ObjectEntries>(type: T, entries: E) =>
  v.object({ type: v.literal(type), ...entries });
const on = <T extends string, E extends v.ObjectEntries>(type: T, entries: E) =>
  command(type, { creatureId: Id, ...entries });

const flag = v.optional(v.boolean());
const Ids = v.pipe(v.array(Id), v.minLength(1));
/** A number, or dice for the app to roll. */
const Amount = v.union([Points, DiceText]);
const Check = { healerId: v.optional(Id), roll: v.optional(D20Input) };
const Use = {
  ...UseOptions.entries,
  /** Attacks go to these in turn, so one may stand twice. Anything else takes them all at once. */
  targetIds: v.array(Id),
  /** Which of its activities: two-handed, or one of two breaths. */
  choice: v.optional(Count),
};
/** As for `cast`. */
const Casting = v.object({
  spell: PreparedSpell,
  index: v.optional(Count),
  choice: v.optional(Count),
});
export type Casting = v.InferOutput<typeof Casting>;
const HitDie = v.picklist(hitDieSizes);

const Pool = v.union([
  v.picklist(['legendaryActions', 'recovery']),
  v.object({ feature: Name }),
  v.object({ slot: whole(1, 9) }),
  v.object({ hitDie: HitDie }),
]);
export type Pool = v.InferOutput<typeof Pool>;

/** Every way in which a campaign can change. One command is one undo step. */
export const SingleCommand = v.variant('type', [
  command('renameCampaign', { name: Name }),
  command('setRules', { rules: v.partial(Rules) }),
  command('setClock', { clock: Count }),
  command('rollDice', { dice: DiceText }),
  command('answer', { questionId: Id, answer: Answer }),
  command('skipQuestion', { questionId: Id }),
  command('settleNotice', { noticeId: Id, accept: flag }),

  /** Monsters join the open encounter, or a new one; others join it only with `join`. */
  command('addCreatures', {
    stats: StatBlock,
    count: v.optional(whole(1, 1000)),
    join: flag,
    rollHp: flag,
    sharedInitiative: flag,
    folded: flag,
    arrives: v.optional(Arrival),
    hidden: flag,
    initiative: v.optional(Initiative),
  }),
  /** New statistics keep the wounds and the damage taken. */
  on('editCreature', {
    changes: v.partial(
      v.pick(Creature, [
        'stats',
        'alias',
        'hidden',
        'ally',
        'concealing',
        'benched',
        'hp',
        'tempHp',
        'maxHpChange',
        'makesDeathSaves',
        'deathSaves',
        'exhaustion',
        'spent',
        'downtimeDays',
      ]),
    ),
  }),
  on('deleteCreature', {}),
  /** A monster's copies change with it, unless `alone`. */
  on('setPortrait', { picture: v.nullable(Picture), alone: flag }),
  /** An import. `known` says which of its creatures are in the campaign already, and as whom. */
  command('importExcerpt', {
    excerpt: Excerpt,
    known: v.record(Id, Id),
    updates: v.array(
      v.object({ creatureId: Id, stats: StatBlock, alias: v.optional(Line), hidden: flag }),
    ),
    /** Changes to encounters that are here. Those who join go by their ids in the excerpt. */
    regroupings: v.optional(
      v.array(
        v.object({ encounterId: Id, notes: Prose, joining: v.array(Id), leaving: v.array(Id) }),
      ),
    ),
  }),

  command('createEncounter', { name: v.optional(Name) }),
  /** Pauses a running fight. */
  command('openEncounter', { encounterId: Id }),
  command('editEncounter', { encounterId: Id, name: v.optional(Name), notes: v.optional(Prose) }),
  command('copyEncounter', { encounterId: Id }),
  command('deleteEncounter', { encounterId: Id }),
  command('addLair', {}),
  command('join', { creatureIds: Ids, arrives: v.optional(Arrival) }),
  /** A foe at 0 HP always gives its XP; with `defeated`, so does one that fled or surrendered. */
  command('leave', { creatureIds: Ids, defeated: flag }),
  on('setInitiative', { initiative: v.nullable(Initiative) }),
  /** A player's own d20, to which the app adds the rest. */
  on('enterInitiativeDie', { die: whole(1, 20) }),
  on('editSeat', { surprised: flag, reactionUsed: flag }),
  on('moveInOrder', { to: Count }),
  /** Folds copies into one row with one turn, at the first one's count, or unfolds them. */
  command('fold', { creatureIds: Ids, folded: v.boolean() }),
  /** Holds creatures back until then. With null they come now. */
  command('setArrival', { creatureIds: Ids, arrives: v.nullable(Arrival) }),
  command('rollInitiative', { monstersOnly: flag }),
  /** Starts the open encounter, rolling any missing initiative, or resumes it. */
  command('startFight', {}),
  command('pauseFight', {}),
  command('endFight', {}),
  /** Settles what lingers after the open fight. `keys` are the choices that the DM left ticked. */
  command('settleLingering', { keys: v.array(Line) }),
  command('nextTurn', {}),

  command('hit', {
    ...Hit.entries,
    parts: v.array(v.object({ ...DamagePart.entries, amount: Amount })),
  }),
  command('heal', {
    targetIds: Ids,
    amount: Amount,
    /** The slot used, when a spell heals; 0 for magic with no slot, such as a potion. */
    spellLevel: v.optional(whole(0, 9)),
    temporary: flag,
  }),
  /** Plays one of a feature's activities, and spends its use. */
  on('useFeature', {
    ...Use,
    index: Count,
    /** Copies that do the same in one gesture. */
    withIds: v.optional(v.array(Id)),
    /** Of a Multiattack: features that stand in where they may, or are made though optional. */
    preferred: v.optional(v.array(Name)),
    /** Of a Multiattack: it grapples first, for an attack that needs a held target. */
    grapples: v.optional(v.boolean()),
    /** The spells that its parts cast. */
    spells: v.optional(v.array(PreparedSpell)),
  }),
  /** `index` is the feature that casts it, when that is not the creature's own list. */
  on('cast', { ...Use, spell: PreparedSpell, index: v.optional(Count) }),
  /** What a spell that it keeps up does with no new slot. */
  on('castAgain', { ...Use, conditionId: Id }),
  /** With no `casting`, they stay for as long as it concentrates. */
  on('summon', {
    stats: StatBlock,
    count: whole(1, 1000),
    rollHp: flag,
    hidden: flag,
    casting: v.optional(Casting),
  }),
  on('wildShape', { stats: StatBlock }),
  on('polymorph', { stats: StatBlock, targetIds: Ids, casting: Casting }),
  on('escape', { conditionId: Id }),
  on('rollTest', { of: v.union([v.picklist(abilities), v.picklist(skills)]) }),

  /** With no check it simply succeeds: a healer's kit, Spare the Dying. */
  on('stabilise', { check: v.optional(v.object(Check)) }),
  on('callDeathSave', {}),
  on('kill', {}),
  on('revive', { hp: whole(1, mostHitPoints) }),

  /** With a `save`, only those who fail it get the condition. */
  command('addCondition', { targetIds: Ids, condition: NewCondition, save: Hit.entries.save }),
  on('removeCondition', { conditionId: Id }),
  on('editCondition', { conditionId: Id, modifiers: v.array(Modifier) }),
  on('showCondition', { conditionId: Id, shown: v.boolean() }),
  /** `rounds` is how long the spell lasts, where that is known. */
  on('concentrate', { on: v.nullable(Line), rounds: v.optional(Rounds) }),
  on('toggle', { name: Name, on: v.boolean() }),
  on('changeExhaustion', { by: v.picklist([1, -1]) }),
  /** Says how many are left of something that it spends: a feature's uses, or slots of one level. */
  on('setUses', { pool: Pool, left: Count }),

  on('addInjury', {
    place: Place,
    severity: Injury.entries.severity,
    duration: Injury.entries.duration,
    dealtBy: v.optional(Line),
  }),
  on('editInjury', { injuryId: Id, changes: v.partial(v.omit(Injury, ['id'])) }),
  /** Removes an injury of either system. */
  on('removeInjury', { injuryId: Id }),
  on('callRecoverySave', { injuryId: Id }),
  command('noteScar', { woundId: Id, scar: Line }),

  /** Adds a table, or replaces the one with its id. Wounds already taken stay as they are. */
  command('saveTable', { table: InjuryTable }),
  command('deleteTable', { tableId: Id }),
  /** Brings the wounds taken from a table's rows in line with those rows. */
  command('updateTableInjuries', { tableId: Id }),
  on('rollOnTable', { tableId: Id }),
  on('addTableInjury', { tableId: Id, rowId: Id, worse: flag }),
  on('addFreeInjury', { ailment: Ailment }),
  /** `rowId` makes it another row of its table; `ailment` rewords this one wound. */
  on('editTableInjury', {
    injuryId: Id,
    worse: flag,
    rowId: v.optional(Id),
    ailment: v.optional(Ailment),
  }),
  /** For magic that is not cast in the app: a temple's spell, a scroll. */
  on('treatByMagic', { injuryId: Id }),
  on('treatInField', { injuryId: Id, ...Check }),
  on('treatInTown', { injuryId: Id, price: v.optional(Line) }),
  on('resuscitate', Check),

  on('identify', {
    observerId: v.optional(Id),
    skill: v.picklist(['medicine', 'perception', 'insight']),
    roll: v.optional(D20Input),
    deception: v.optional(D20Input),
  }),

  /** `count` is in minutes, rests or days. Without `resting`, everyone rests. */
  command('passTime', {
    span: v.picklist(timeSpans),
    count: whole(1, 100_000),
    /** A long rest starts at once, though the last one ended less than 16 hours ago. */
    early: flag,
    resting: v.optional(v.array(Id)),
    playersRoll: flag,
    /** A standing bonus on Recovery saves, such as a healer's care. */
    care: v.optional(Bonus),
    hitDice: v.optional(v.array(v.object({ creatureId: Id, die: HitDie }))),
  }),
  on('spendHitDie', { die: v.optional(HitDie), face: v.optional(whole(1, 20)) }),
]);

export const Command = v.variant('type', [
  ...SingleCommand.options,
  /** One gesture on several creatures. */
  command('together', { label: Line, commands: v.pipe(v.array(SingleCommand), v.minLength(1)) }),
]);
export type Command = v.InferOutput<typeof Command>;
export type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;
