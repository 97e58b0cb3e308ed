import { expect, test } from 'vitest';
import { completeStatBlock } from '@shared/rules/complete-stat-block';
import { bestiary } from '../../electron/library/bestiary';
import { formOf, newFeature, newForm } from '../../renderer/library/editor/form';
import { readForm } from '../../renderer/library/editor/read-form';

const read = (changes, kind = 'monster') =>
  readForm({ ...newForm(kind), name: 'Mire Hag', ...changes });

test('opening and saving changes no SRD monster', () => {
  for (const stats of bestiary.values())
    expect(readForm(formOf(stats))).toEqual({ stats, faults: {} });
});

test('nor the fields that no SRD monster has', () => {
  const stats = completeStatBlock({
    name: 'Ysolde',
    kind: 'npc',
    classes: [{ name: 'Blood Knight', level: 3 }],
    hitDice: [
      { count: 3, die: 10 },
      { count: 1, die: 6 },
    ],
    injuryDie: 6,
    proficiency: 0,
    initiative: -1,
    recoveryUses: 2,
    spellSlots: [0, 2],
    spellAbility: 'cha',
    legendaryActions: 1,
    conditionImmunities: ['hexed'],
    features: [
      {
        section: 'bonus',
        name: 'Reap',
        text: 'Heals 1d8',
        limit: { per: 'rest', uses: 2 },
        levelDice: [{ level: 'wounded', dice: '1d6' }],
      },
    ],
    triggers: [{ level: 'critical', note: 'Flees', heal: '2d6', condition: 'invisible' }],
    notes: 'Owes the party.',
  });
  expect(readForm(formOf(stats))).toEqual({ stats, faults: {} });
});

test('a name and hit points are enough, and a typed field stops being assumed', () => {
  const { stats, faults } = read({ maxHp: '45' });
  expect(faults).toEqual({});
  expect(stats).toEqual(completeStatBlock({ name: 'Mire Hag', maxHp: 45 }));
  expect(stats.assumed).toContain('ac');
  expect(read({ ac: '10' }).stats.assumed).not.toContain('ac');
});

test('hit dice follow the classes, also after reopening, until they are typed', () => {
  const classes = [
    { name: 'fighter', level: '3' },
    { name: 'Rogue', level: '2' },
  ];
  const { stats } = read({ classes }, 'character');
  expect(stats.hitDice).toEqual([
    { count: 3, die: 10 },
    { count: 2, die: 8 },
  ]);
  const form = formOf(stats);
  form.classes[1].level = '6';
  expect(readForm(form).stats).toMatchObject({
    proficiency: 4,
    hitDice: [{ count: 3 }, { count: 6 }],
  });
  form.hitDice = [{ count: '4', die: '12' }];
  expect(readForm(form).stats.hitDice).toEqual([{ count: 4, die: 12 }]);
});

test.each([
  [{ name: ' ' }, 'name', 'Give it a name.'],
  [{ name: 'x'.repeat(201) }, 'name', 'at most 200 characters'],
  [{ maxHp: '0' }, 'maxHp', 'whole number from 1 to 1,000,000'],
  [{ maxHp: '1e3' }, 'maxHp', 'whole number'],
  [{ ac: '12.5' }, 'ac', 'whole number'],
  [{ skills: 'Stealth +4, Percepton +2' }, 'skills', '“Percepton +2” is not a skill'],
  [{ resistances: 'fier' }, 'resistances', '“fier” cannot be applied'],
  [{ features: [{ ...newFeature('action'), text: '+4 to hit' }] }, 'features.0.name', 'a name'],
  [
    { triggers: [{ level: 'wounded', note: '', heal: '2x6', condition: '' }] },
    'triggers.0.heal',
    'is not a roll',
  ],
])('%j is refused', (changes, path, message) =>
  expect(read(changes).faults[path]).toContain(message),
);

test('a fly speed keeps the usual walk, and conditions may stand among the immunities', () => {
  const speeds = { ...newForm('monster').speeds, fly: '60' };
  const { stats, faults } = read({
    maxHp: '9',
    speeds,
    immunities: 'charmed and frightened, poison',
  });
  expect(faults).toEqual({});
  expect(stats).toMatchObject({
    speeds: { walk: 30, fly: 60 },
    immunities: [{ type: 'poison' }],
    conditionImmunities: ['charmed', 'frightened'],
  });
});
