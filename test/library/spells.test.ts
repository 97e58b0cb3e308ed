import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { activityText } from '@shared/prose/activities/activity-text';
import { spellsCastIn } from '@shared/prose/spell-lists';
import { casterOf, castingsOf } from '@shared/prose/spellcasting';
import { completeStatBlock } from '@shared/rules/complete-stat-block';
import { Activity } from '@shared/schema/activity';
import { spellActivities } from '@shared/spells/spell-activities';
import { findSpell, spellFacts } from '@shared/spells/spell-facts';
import { bestiary } from '../../electron/library/bestiary';
import { glossary } from '../../electron/library/glossary';

const { spells } = glossary;
const caster = { casterLevel: 11, dc: 15, attackBonus: 7, modifier: 3 };
const cast = (spell, slot = spell.level) => spellActivities(spell, { ...caster, slot });
const line = (way) => `${way.again ? `[${way.again}] ` : ''}${activityText(way)}`;

test.each([
  ['fireball', 4, ['DC 15 Dexterity save or 9d6 fire (half on a success)']],
  ['ice storm', 5, ['DC 15 Dexterity save or 3d8 bludgeoning + 4d6 cold (half on a success)']],
  ['fire bolt', 0, ['+7 to hit, 3d10 fire']],
  ['eldritch blast', 0, ['3 times, +7 to hit, 1d10 force']],
  ['magic missile', 3, ['5 times, 1d4+1 force']],
  ['cure wounds', 2, ['heals 2d8+3']],
  ['false life', 2, ['1d4+9 temporary hit points']],
  ['hold monster', 5, ['DC 15 Wisdom save or paralyzed for 10 rounds (saves each turn)']],
  ['entangle', 1, ['DC 15 Strength save or restrained for 10 rounds (escape DC 15 Strength)']],
  ['bless', 1, ['Bless for 10 rounds']],
  ["hunter's mark", 1, ["Hunter's Mark for 1 hour"]],
  [
    'sleep',
    2,
    ['7d8 hit points of targets, unconscious for 10 rounds (ended by damage or action)'],
  ],
  ['conjure animals', 3, ['Conjure Animals for 1 hour (on the user), summons']],
  [
    "melf's acid arrow",
    3,
    [
      '+7 to hit, 5d4 acid (half on a miss), Acid Arrow until the end of the target’s next turn (3d4 acid at the end of the target’s turn)',
    ],
  ],
  [
    'spiritual weapon',
    5,
    [
      '+7 to hit, 2d8+3 force, Spiritual Weapon for 10 rounds (on the user)',
      '[bonus] again: +7 to hit, 2d8+3 force',
    ],
  ],
  [
    'moonbeam',
    3,
    [
      'Moonbeam for 10 rounds (on the user)',
      '[turnStart] its turn starts there: DC 15 Constitution save or 3d10 radiant (half on a success)',
    ],
  ],
])('%s with slot %i', (name, slot, expected) =>
  expect(cast(findSpell(spells, name), slot).map(line)).toEqual(expected),
);

test('a higher slot adds targets, and a heading gives time, concentration and rounds', () => {
  const [bless, shield] = ['bless', 'shield'].map((name) => findSpell(spells, name));
  expect([1, 3].map((slot) => cast(bless, slot)[0].targets)).toEqual([3, 5]);
  expect(cast(shield)[0].self).toBe(true);
  expect(spellFacts(bless)).toEqual({
    time: 'action',
    concentration: true,
    lasts: true,
    rounds: 10,
  });
  expect(spellFacts(shield)).toMatchObject({ time: 'reaction', concentration: false });
});

test('every spell at every slot fits the schema, and rolls only dice and saves that its text names', () => {
  for (const spell of spells) {
    for (let slot = spell.level; slot <= 9; slot++)
      for (const way of cast(spell, slot)) expect(v.is(Activity, way), spell.name).toBe(true);
    const text = spell.text.toLowerCase();
    for (const { damage, save } of spellActivities(spell, {
      ...caster,
      casterLevel: 1,
      slot: spell.level,
    })) {
      if (save) expect(text, spell.name).toMatch(new RegExp(`${save.ability}\\w+ sav`));
      for (const { dice, type } of [...damage, ...(save?.damage ?? [])])
        expect([text.includes(dice.split('+')[0]), text.includes(type)], spell.name).toEqual([
          true,
          true,
        ]);
    }
  }
});

test('the manual lists exactly the spells that have no activity', () => {
  const [, listed] = /leave no effect: (.*)\./.exec(readFileSync('docs/library.md', 'utf8'));
  expect(spells.filter((spell) => !cast(spell).length).map(({ name }) => name)).toEqual(
    listed.split(', '),
  );
});

test('a spell from another book is read from its text', () => {
  const spell = {
    name: 'Hail Ring',
    level: 2,
    castingTime: 'Bonus Action',
    range: 'Self',
    duration: 'Concentration, up to 1 minute',
    text: 'Hail circles you. A creature that ends its turn there makes a Constitution saving throw. On a failed save, it takes 2d6 Cold damage and has the Prone condition. On a successful save, it takes half as much damage.\n**_Using a Higher-Level Spell Slot._** The damage increases by 1d6 for each spell slot level above 2.',
  };
  expect(cast(spell, 4).map(line)).toEqual([
    'Hail Ring for 10 rounds (on the user)',
    '[turnEnd] its turn ends there: DC 15 Constitution save or 4d6 cold (half on a success) and prone',
  ]);
});

describe('a stat block’s casting', () => {
  test('the Mage', () => {
    const [mage] = castingsOf(bestiary.get('srd.mage'));
    expect(mage).toMatchObject({
      ability: 'int',
      modifier: 3,
      dc: 14,
      attackBonus: 6,
      casterLevel: 9,
    });
    expect(mage.spells).toHaveLength(16);
    expect(mage.spells).toContainEqual({ name: 'fire bolt', cost: 'atWill' });
    expect(mage.spells).toContainEqual({ name: 'fireball', cost: 'slot', level: 3 });
  });

  test('every SRD caster lists spells, and each is in the glossary', () => {
    for (const stats of bestiary.values())
      for (const casting of castingsOf(stats)) {
        expect(casting.spells.length, stats.name).toBeGreaterThan(0);
        for (const { name } of casting.spells)
          expect(findSpell(spells, name), `${stats.name}: ${name}`).toBeDefined();
      }
  });

  test('2024 wording, with uses of each and shared', () => {
    const text =
      'It casts one of these, using Wisdom as the spellcasting ability (spell save DC 17):\n- **At Will:** *Light*\n- **2/Day Each:** *Fireball* (level 4 version), *Fly*\n- **1/Day:** *Bane*, *Bless*';
    const [casting] = castingsOf(
      completeStatBlock({
        name: 'Seer',
        features: [{ section: 'action', name: 'Spellcasting', text }],
      }),
    );
    expect(casting).toMatchObject({ ability: 'wis', dc: 17, attackBonus: 9 });
    expect(
      casting.spells.map(({ name, uses, counter, level }) => [name, uses, counter, level]),
    ).toEqual([
      ['Light', undefined, undefined, undefined],
      ['Fireball', 2, 'Fireball', 4],
      ['Fly', 2, 'Fly', undefined],
      ['Bane', 1, 'Spellcasting (1/day)', undefined],
      ['Bless', 1, 'Spellcasting (1/day)', undefined],
    ]);
    expect(
      spellsCastIn('The seer casts *Counterspell* or *Shield* in response to its trigger.'),
    ).toEqual([{ spell: 'Counterspell' }, { spell: 'Shield' }]);
  });

  test('a character with only a class', () => {
    const stats = completeStatBlock({
      name: 'Odo',
      kind: 'character',
      classes: [{ name: 'Cleric', level: 7 }],
      abilities: { wis: 18, cha: 20 },
    });
    expect(casterOf(stats)).toEqual({
      ability: 'wis',
      modifier: 4,
      dc: 15,
      attackBonus: 7,
      casterLevel: 7,
    });
  });
});
