// Every key of an activity, with its control and its words. The compiler asks for each new one.
import { averageOf } from '@shared/dice';
import { drainEnds } from '@shared/prose/activities/activity-text';
import type { Activity, Drain, Effect, Moment, Part, Save } from '@shared/schema/activity';
import { abilityNames, conditionNames, damageTypes } from '@shared/vocabulary';
import { within } from '@shared/within';
import { ordinal } from '@shared/words';
import { crOptions } from '../options';
import type { Options } from '../options';
import { choice, flag, list } from './controls';
import type { Control, Entries, Parts, Reading } from './controls';
import {
  creatureKind,
  damage,
  dice,
  effectName,
  featureName,
  numberFrom,
  oneOf,
  span,
  whole,
  words,
} from './fields';
import { group } from './group';

const ability = { label: 'Ability', inline: '', control: choice(abilityNames) };
const dc = { label: 'DC', inline: 'DC', control: whole(1, 100) };
const rounds = { label: 'Duration', inline: 'for', blank: 'no set time', control: span };
const spell = words({ suggests: 'spells' });
const slots: Options = Array.from({ length: 9 }, (_, at) => [
  `${at + 1}`,
  `at ${ordinal(at + 1)} level`,
]);

const damageType = {
  label: 'Damage that counts',
  inline: '',
  blank: 'the damage',
  control: oneOf(damageTypes, (type) => `the ${type} damage`),
};

const moment = (turn: string): Parts<Moment> => ({
  edge: {
    label: 'Start or end',
    inline: '',
    control: choice({ start: 'the start', end: 'the end' }, 'start'),
  },
  of: {
    label: 'Whose turn',
    inline: 'of',
    control: choice({ target: `the target’s ${turn}`, source: `the user’s ${turn}` }, 'target'),
  },
});

const effect = (underSave: boolean) =>
  group<Effect>({
    name: { label: 'Condition or effect', inline: '', control: effectName },
    rounds: { ...rounds, follows: { key: 'until', value: () => 1 } },
    failsBy: {
      label: 'Only if it fails by',
      control: whole(1, 30),
      barred: () => !underSave && 'Only an effect under a save can depend on how badly that fails.',
    },
    with: { label: 'Meanwhile also', control: list(oneOf(conditionNames)) },
    until: { label: 'Lasts until', control: group<Moment>(moment('next turn')) },
    repeats: {
      label: 'Saves again as each of its turns ends',
      control: flag,
      needs: (_effect, way) => !way.save && 'save',
    },
    save: { label: 'Its own save', control: group({ ability, dc }) },
    worsens: {
      label: 'Worsens to',
      needs: () => 'repeats',
      control: group({
        name: { label: 'Worse condition', inline: '', control: effectName },
        rounds,
      }),
    },
    escape: {
      label: 'Escape',
      control: group({ dc, ability: { ...ability, blank: 'Athletics or Acrobatics' } }),
    },
    endsOn: {
      label: 'Ends when',
      control: list(
        choice({
          damage: 'it takes damage',
          healing: 'it is healed',
          action: 'someone spends an action',
        }),
      ),
    },
    ongoing: {
      label: 'Damage each turn',
      needs: ({ ongoing }, way) => !!(ongoing as Entries).onFailedSave && !way.save && 'save',
      control: group({
        damage: { label: 'Damage', inline: '', control: damage },
        ...moment('turn'),
        onFailedSave: { label: 'Only on a failed save', control: flag },
      }),
    },
    noHealing: { label: 'Cannot regain hit points', control: flag },
    destroysUpTo: {
      label: 'Destroys undead',
      control: numberFrom(crOptions.map(([cr, text]) => [cr, `up to CR ${text}`])),
    },
    onSelf: {
      label: 'Goes on the user, not the target',
      control: flag,
      barred: () => underSave && 'An effect under a save goes on whoever fails it.',
    },
  });

const drain = group<Drain>({
  type: { ...damageType, inline: 'by' },
  until: { label: 'How long', inline: '', control: choice(drainEnds, 'longRest') },
  dice: { label: 'By a roll instead', control: dice },
});

const save = group<Save>(
  {
    ability,
    dc,
    onSuccess: {
      label: 'On a success',
      inline: '',
      control: choice({ none: 'a success avoids it', half: 'a success halves it' }, 'none'),
    },
    damage: { label: 'Damage', absent: [], control: damage },
    effects: { label: 'Effect', control: list(effect(true)) },
    drain: {
      label: 'Lowers maximum HP',
      control: drain,
      barred: (way) => !!way.drain && 'The maximum is lowered once. Remove one of the two.',
    },
    spares: {
      label: 'Not asked of',
      control: list(creatureKind),
    },
  },
  ['damage'],
);

const part = group<Part>({
  count: {
    label: 'Times',
    inline: '',
    control: { ...whole(1, 99), fresh: () => '1' },
    follows: { key: 'dice', value: (roll: string) => within(averageOf(roll), 1, 99) },
  },
  name: { label: 'Feature', inline: '×', control: featureName },
  or: { label: 'Or instead', control: list(featureName) },
  dice: { label: 'Times, rolled', control: dice },
  optional: { label: 'May be left out', control: flag },
  afterHit: { label: 'Only if the part before it hit', control: flag },
  spell: { label: 'Spell that it casts', control: spell },
  level: { label: 'Spell level', control: numberFrom(slots) },
});

const ofSpells = () => 'Only a spell can do that, and this is a feature. Have it cast the spell.';

export const activityControl = group<Activity>(
  {
    label: { label: 'Name', inline: '', blank: 'The usual one', absent: '', control: words() },
    attack: {
      label: 'Attack',
      control: group({
        reach: {
          label: 'Reach',
          inline: '',
          control: choice({ melee: 'Melee', ranged: 'Ranged', either: 'Melee or ranged' }, 'melee'),
        },
        bonus: { label: 'To hit', inline: 'to hit', control: whole(-100, 100) },
        spell: { label: 'Is a spell attack', absent: false, control: flag as Control<boolean> },
        halfOnMiss: { label: 'A miss deals half', control: flag },
      }),
    },
    damage: { label: 'Damage', absent: [], control: damage },
    effects: { label: 'Effect', control: list(effect(false)) },
    save: { label: 'Save', control: save },
    drain: { label: 'Lowers maximum HP', control: drain },
    leech: {
      label: 'The user regains',
      control: group({
        share: { label: 'Share', inline: '', control: choice({ all: 'all', half: 'half' }, 'all') },
        type: { ...damageType, inline: 'of' },
      }),
    },
    heal: { label: 'Heals', control: dice },
    tempHp: { label: 'Temporary HP', control: dice },
    cures: { label: 'Cures', control: list(effectName) },
    magical: { label: 'Is magical', control: flag },
    self: { label: 'Targets only the user', control: flag },
    targets: { label: 'Most targets', control: whole(1, 99) },
    times: { label: 'Rays or darts', control: whole(2, 99) },
    pool: { label: 'Total HP affected', control: dice },
    again: {
      label: 'Used again',
      barred: ofSpells,
      control: choice({
        action: 'by an action',
        bonus: 'by a bonus action',
        turnStart: 'as another creature’s turn starts',
        turnEnd: 'as another creature’s turn ends',
      }),
    },
    summons: { label: 'Summons creatures', barred: ofSpells, control: flag },
    sequence: { label: 'Multiattack part', alone: true, control: list(part) },
    casts: {
      label: 'Casts a spell',
      alone: true,
      control: group({
        spell: { label: 'Spell', inline: '', blank: 'Any of its own', control: spell },
        level: {
          label: 'Spell level',
          inline: '',
          blank: 'at its own level',
          control: numberFrom([['0', 'as a cantrip'], ...slots]),
        },
      }),
    },
  },
  ['damage'],
);

/** With no activity, a new one. */
export const activityForm = (activity?: Activity): Entries =>
  (activity ? activityControl.entryOf(activity) : activityControl.fresh()) as Entries;

export const readActivity = (way: Entries, reading: Omit<Reading, 'label' | 'way'>): Activity[] =>
  [activityControl.read(way, { ...reading, label: 'Choice', way }) ?? []].flat();
