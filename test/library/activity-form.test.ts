import { expect, test } from 'vitest';
import { activitiesOf } from '@shared/prose/activities/read-activities';
import { Activity } from '@shared/schema/activity';
import { check } from '@shared/schema/check';
import { bestiary } from '../../electron/library/bestiary';
import {
  activityControl,
  activityForm,
  readActivity,
} from '../../renderer/library/editor/activity/activity-form';
import { addable, addPart } from '../../renderer/library/editor/activity/group';
import { formOf } from '../../renderer/library/editor/form';
import { readForm } from '../../renderer/library/editor/read-form';

const { view } = activityControl;

function read(way) {
  const faults = {};
  const fault = (path, message) => (faults[path] = message);
  const [activity] = readActivity(way, { path: 'way', fault, featureNames: ['Bite', 'Claw'] });
  return { activity, faults };
}

test('no SRD monster changes when all its features are opened for correction and saved', () => {
  for (const monster of bestiary.values()) {
    const features = monster.features.map((f) => ({ ...f, activities: activitiesOf(monster, f) }));
    const stats = { ...monster, features };
    expect(readForm(formOf(stats))).toEqual({ stats, faults: {} });
  }
});

test('every key of the schema has a control', () => {
  const keysOf = (schema, path) => {
    if (schema.wrapped ?? schema.item) return keysOf(schema.wrapped ?? schema.item, path);
    if (!schema.entries) return [path];
    return Object.entries(schema.entries).flatMap(([key, each]) => keysOf(each, `${path}.${key}`));
  };
  const controlsOf = (shown, path) => {
    if (shown.item) return controlsOf(shown.item.view, path);
    // One line of text holds both.
    if (path.endsWith('.damage')) return [`${path}.dice`, `${path}.type`];
    if (!shown.parts) return [path];
    return Object.entries(shown.parts).flatMap(([key, { control }]) =>
      controlsOf(control.view, `${path}.${key}`),
    );
  };
  expect(controlsOf(view, '').sort()).toEqual(keysOf(Activity, '').sort());
});

const fire = [{ dice: '1d6', type: 'fire' }];
const lingering = {
  name: 'Cinders',
  with: ['blinded', 'prone'],
  destroysUpTo: 0.5,
  rounds: 1200,
  repeats: true,
  save: { ability: 'wis', dc: 11 },
  worsens: { name: 'petrified', rounds: 15 },
  escape: { dc: 14, ability: 'int' },
  endsOn: ['damage', 'healing', 'action'],
  noHealing: true,
  ongoing: { edge: 'end', of: 'source', damage: fire, onFailedSave: true },
};

test.each([
  {
    label: 'all at once',
    attack: { bonus: 0, reach: 'either', spell: true, halfOnMiss: true },
    damage: [{ dice: '2', type: null }, ...fire],
    drain: { type: 'fire', dice: '1d4', until: 'hour' },
    effects: [
      lingering,
      { name: 'Aglow', onSelf: true, rounds: 1, until: { edge: 'end', of: 'source' } },
    ],
    save: {
      ability: 'con',
      dc: 13,
      damage: fire,
      onSuccess: 'half',
      effects: [{ ...lingering, failsBy: 5 }],
      spares: ['half-elf', 'undead'],
    },
    leech: { share: 'half', type: 'fire' },
    heal: '1d8',
    tempHp: '5',
    cures: ['dead', 'Hexed, twice'],
    self: true,
    magical: true,
    times: 3,
    pool: '5d8',
    targets: 2,
  },
  {
    label: '',
    damage: [],
    sequence: [
      { name: 'Bite', count: 3, dice: '1d4+1', or: ['Claw'], optional: true },
      { name: 'Claw', count: 2, afterHit: true, spell: 'Fireball', level: 4 },
    ],
  },
  { label: '', damage: [], casts: { level: 0 } },
  { label: '', damage: [], casts: {} },
])('an activity comes back whole from its fields: %#', (activity) => {
  expect(check(Activity, activity).fault).toBeUndefined();
  expect(read(activityForm(activity))).toEqual({ activity, faults: {} });
});

test('what is typed is read in a DM’s words', () => {
  const effects = [{ name: 'Poisoned', rounds: '2 Hours' }];
  const attack = { reach: 'melee', bonus: '+4' };
  expect(read({ attack, damage: '2d6 + 1 Piercing plus 1d4', effects, heal: ' ' })).toEqual({
    activity: {
      label: '',
      attack: { bonus: 4, reach: 'melee', spell: false },
      damage: [
        { dice: '2d6+1', type: 'piercing' },
        { dice: '1d4', type: null },
      ],
      effects: [{ name: 'poisoned', rounds: 1200 }],
    },
    faults: {},
  });
});

test.each([
  ['3', 3],
  ['2 rounds', 2],
  ['1 min', 10],
  ['8h', 4800],
])('“%s” is a length of time', (typed, rounds) => {
  const { activity } = read({ effects: [{ name: 'prone', rounds: typed }] });
  expect(activity.effects[0].rounds).toBe(rounds);
});

const save = { ability: 'con', dc: '12', onSuccess: 'none' };
const drain = { until: 'hour' };

test.each([
  [{ damage: '2d6 fyre' }, 'damage', '“2d6 fyre” is not damage'],
  [{ save: { ...save, dc: '' } }, 'save.dc', 'Fill in “DC”.'],
  [{ save: { ...save, dc: '0' } }, 'save.dc', 'from 1 to 100'],
  [{ save: { ...save, spares: ['elf, undead'] } }, 'save.spares.0', 'one word'],
  [{ drain, save: { ...save, drain } }, 'save.drain', 'lowered once'],
  [{ effects: [{ name: 'x', rounds: 'a while' }] }, 'effects.0.rounds', 'not a length of time'],
  [{ effects: [{ name: 'x', rounds: '9999 days' }] }, 'effects.0.rounds', 'too long'],
  [{ effects: [{ name: 'x', repeats: true }] }, 'effects.0.repeats', 'needs “Its own save”'],
  [{ effects: [{ name: 'x', failsBy: '5' }] }, 'effects.0.failsBy', 'under a save'],
  [{ sequence: [{ name: 'Tail', count: '1' }] }, 'sequence.0.name', 'no feature named Tail'],
  [{ casts: {}, damage: '1d6' }, 'damage', 'cannot go with “Casts a spell”'],
])('%j is refused', (way, path, message) =>
  expect(read(way).faults[`way.${path}`]).toContain(message),
);

test('a part is added with what it needs, and is not offered where it would do nothing', () => {
  const offered = (way) => addable(view, way, way).map(([key]) => key);
  const way = activityForm();
  expect(offered(way)).toEqual(expect.arrayContaining(['attack', 'sequence', 'casts']));
  addPart(view, way, 'effects', way);
  expect(offered(way)).not.toContain('sequence');
  const [effect] = way.effects;
  addPart(view.parts.effects.control.view.item.view, effect, 'worsens', way);
  expect(effect).toMatchObject({ repeats: true, save: { dc: '' }, worsens: { name: '' } });

  const multiattack = activityForm();
  addPart(view, multiattack, 'sequence', multiattack);
  expect(multiattack.damage).toBeUndefined();
  expect(offered(multiattack)).toEqual(['sequence']);
});
