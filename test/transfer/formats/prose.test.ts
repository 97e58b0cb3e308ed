import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readSaves, readSkills, skillsText } from '@shared/prose/bonuses';
import { readCr } from '@shared/prose/challenge';
import { defensesText, readDefenseLine, readDefenses } from '@shared/prose/defenses';
import { featureTitle, readFeature } from '@shared/prose/feature';
import { readHitDice } from '@shared/prose/hit-dice';
import { readSpeeds, speedsText } from '@shared/prose/speeds';
import { readSpellcasting } from '@shared/prose/spellcasting';
import { Defense, UsageLimit } from '@shared/schema/stat-block';
import { damageTypes, weaponQualities } from '@shared/vocabulary';

const options = { seed: 5, numRuns: 200 };

test.each([
  ['Cold, Fire', 'cold, fire', ''],
  [
    'cold, bludgeoning, and piercing from nonmagical weapons',
    'cold; bludgeoning and piercing from nonmagical attacks',
    '',
  ],
  [
    'slashing from non-magical attacks not made with silvered weapons',
    "slashing from nonmagical attacks that aren't silvered",
    '',
  ],
  ['nonmagical piercing', 'piercing from nonmagical attacks', ''],
  [
    'fire, piercing from magic weapons wielded by good creatures',
    'fire',
    'piercing from magic weapons wielded by good creatures',
  ],
  [
    'damage from spells; acid, cold while in darkness',
    '',
    'damage from spells; acid, cold while in darkness',
  ],
])('defenses: %s', (text, applied, rest) => {
  const line = readDefenseLine(text);
  expect([defensesText(line.defenses), line.rest]).toEqual([applied, rest]);
});

test('conditions among the immunities, and a note for the rest', () => {
  expect(
    readDefenses({ immunities: 'Poison; Exhaustion, Poisoned', resistances: 'spells' }),
  ).toMatchObject({
    immunities: [{ type: 'poison' }],
    conditionImmunities: ['exhaustion', 'poisoned'],
    defenseNote: 'Resistant: spells.',
  });
});

test('defenses read back from their own text', () => {
  const defense = fc
    .tuple(fc.constantFrom(...damageTypes), fc.subarray([...weaponQualities]))
    .map(([type, unless]) =>
      unless.length && /^(blu|pie|sla)/.test(type) ? { type, unless } : { type },
    );
  const sorted = (list) => list.toSorted((a, b) => a.type.localeCompare(b.type));
  fc.assert(
    fc.property(fc.uniqueArray(defense, { selector: ({ type }) => type }), (defenses) => {
      expect(sorted(readDefenseLine(defensesText(defenses)).defenses)).toEqual(sorted(defenses));
    }),
    options,
  );
});

test.each([
  ['Breath (Recharge 5–6)', { name: 'Breath', limit: { per: 'recharge', from: 5 } }],
  ['Web (Recharge 6).', { name: 'Web', limit: { per: 'recharge', from: 6 } }],
  [
    'Rally (Recharges after a Short or Long Rest)',
    { name: 'Rally', limit: { per: 'rest', uses: 1 } },
  ],
  ['Wish (Recharges after a Long Rest)', { name: 'Wish', limit: { per: 'day', uses: 1 } }],
  [
    'Resist (3/Day, or 4/Day in Lair)',
    { name: 'Resist (or 4/Day in Lair)', limit: { per: 'day', uses: 3 } },
  ],
  ['Wing (Costs 2 Actions)', { name: 'Wing', cost: 2 }],
  ['Bite (Wolf Form Only)', { name: 'Bite (Wolf Form Only)' }],
])('title: %s', (title, expected) => {
  const feature = readFeature('legendary', title, '');
  expect(feature).toEqual({ section: 'legendary', text: '', ...expected });
  expect(readFeature('legendary', featureTitle(feature), '')).toEqual(feature);
});

test.each([
  ['0 ft., fly 40 ft. (hover)', '0 ft., fly 40 ft. (hover)'],
  ['30 ft. (40 ft., climb 30 ft. in bear form)', '30 ft.'],
  ['20 ft. swim 40 ft.', '20 ft., swim 40 ft.'],
  ['fly 60 ft., walk 10 ft.', '10 ft., fly 60 ft.'],
  ['Fly 60, swim 30', 'fly 60 ft., swim 30 ft.'],
  ['7,5 m', '25 ft.'],
  ['30,fly 60', '30 ft., fly 60 ft.'],
])('speeds: %s', (text, expected) => {
  expect(speedsText(readSpeeds(text))).toBe(expected);
});

test('bonuses, hit dice, challenge ratings and slots', () => {
  expect(readSaves('Constitution +5, DEX −1')).toEqual({ dex: -1, con: 5 });
  expect(skillsText(readSkills('sleight_of_hand 4; Stealth +6 (+8 at night), Juggling +2'))).toBe(
    'Sleight of Hand +4, Stealth +6',
  );
  expect(readHitDice('52 (3d10 + 2d8 + 1D10 + 1d1 + 12)')).toEqual([
    { count: 4, die: 10 },
    { count: 2, die: 8 },
  ]);
  expect(['1/4 (50 XP)', '½', 'CR 17', '0', '1.25E-01', '—', '1/0', '31'].map(readCr)).toEqual([
    0.25,
    0.5,
    17,
    0,
    0.125,
    null,
    null,
    null,
  ]);
  const text =
    'It uses Charisma as its spellcasting ability.\n1st–3rd level (2 3rd-level slots): hex';
  expect(readSpellcasting([{ section: 'trait', name: 'Spellcasting', text }])).toEqual({
    spellSlots: [0, 0, 2],
    spellAbility: 'cha',
  });
});

test('jumbled words never give an invalid value', () => {
  const words =
    'fire|slashing|non|magical|silver|(|)|,|;|Recharge|5|0|-|6|/|Day|d|8|fly|Con|+|ft.|\n| '.split(
      '|',
    );
  const jumble = fc.array(fc.oneof(fc.constantFrom(...words), fc.string({ maxLength: 2 })), {
    maxLength: 20,
  });
  fc.assert(
    fc.property(jumble, fc.constantFrom('', ' '), (parts, gap) => {
      const text = parts.join(gap);
      expect(v.is(v.array(Defense), readDefenseLine(text).defenses)).toBe(true);
      expect(v.is(v.optional(UsageLimit), readFeature('action', `A (${text})`, '').limit)).toBe(
        true,
      );
      const figures = [
        readSaves(text),
        readSkills(text),
        readSpeeds(text)?.speeds ?? {},
        ...readHitDice(text),
      ];
      expect(figures.flatMap(Object.values).every(Number.isInteger)).toBe(true);
      expect(readCr(text) ?? 0).toBeLessThanOrEqual(30);
    }),
    options,
  );
});
