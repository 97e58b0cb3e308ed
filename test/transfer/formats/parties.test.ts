import { describe, expect, test } from 'vitest';
import { saveBonus } from '@shared/rules/statistics';
import { spellSlots } from '@shared/tables/spell-slots';
import { readForeign, readForeignJson } from '../../../electron/transfer/formats/read-foreign';
import * as samples from './samples';

const first = async (value) => (await readForeignJson(value)).creatures[0].stats;

test.each([
  ['D&D Beyond', samples.beyondCharacter],
  ['D&D Beyond, as the service sends it', { success: true, data: samples.beyondCharacter }],
  ['D&D Beyond, as it once did', { character: samples.beyondCharacter }],
  ['Foundry', samples.foundryCharacter],
])('a multiclass character from %s', async (_, file) => {
  const found = await readForeignJson(file);
  expect(found.creatures).toMatchObject([{ hp: 41, tempHp: 3 }]);
  const { stats } = found.creatures[0];
  expect(stats).toMatchObject({
    kind: 'character',
    type: 'Hill Dwarf',
    classes: [
      { name: 'Fighter', level: 3 },
      { name: 'Sorcerer', level: 2 },
    ],
    hitDice: [
      { count: 3, die: 10 },
      { count: 2, die: 6 },
    ],
    abilities: { str: 15, dex: 16, con: 15, int: 12, wis: 10, cha: 14 },
    // 30 rolled, 10 from Constitution, 5 as a dwarf and 2 as a sorcerer.
    maxHp: 47,
    // Half plate 15, Dexterity 2, fighting style 1 and ring 1.
    ac: 19,
    speeds: { walk: 25 },
    resistances: [{ type: 'poison' }],
    spellSlots: [3],
    spellAbility: 'cha',
    assumed: [],
    features: [
      {
        name: 'Rapier',
        text: 'Melee Weapon Attack: +6 to hit, reach 5 ft. Hit: 7 (1d8 + 3) piercing damage.',
      },
      { name: 'Second Wind', section: 'bonus', limit: { per: 'rest', uses: 1 } },
    ],
  });
  expect([saveBonus(stats, 'con'), saveBonus(stats, 'cha')]).toEqual([6, 3]);
  expect(JSON.stringify(found)).not.toContain('someone-else');
});

const unarmored = (more) => ({
  inventory: [],
  modifiers: { race: [samples.modifier('set', 'unarmored-armor-class', more)] },
});

test.each([
  [{ characterValues: [{ typeId: 1, value: 22 }] }, { ac: 22 }],
  [{ characterValues: [{ typeId: 3, value: 2 }] }, { ac: 21 }],
  [{ characterValues: [{ typeId: 38, valueId: '3', value: 9 }] }, { saves: { con: 9 } }],
  [
    {
      inventory: [
        {
          definition: {
            canEquip: false,
            grantedModifiers: [samples.modifier('bonus', 'wisdom-score', { value: 2 })],
          },
        },
      ],
    },
    { abilities: { wis: 12 } },
  ],
  [{ overrideHitPoints: 60 }, { maxHp: 60 }],
  [unarmored({ statId: 6 }), { ac: 15 }],
  [unarmored({ value: 3 }), { ac: 16 }],
  [
    { inventory: [{ equipped: true, isAttuned: true, definition: { id: 71 } }] },
    { abilities: { str: 21 } },
  ],
])('D&D Beyond with %j', async (change, expected) => {
  expect(await first({ ...samples.beyondCharacter, ...change })).toMatchObject(expected);
});

test.each([
  [{ calc: 'flat', flat: 12 }, 12],
  [{ calc: 'natural', flat: 12 }, 14],
  [{ calc: 'unarmoredBarb' }, 17],
  [{ calc: 'custom', formula: '11 + min(@abilities.cha.mod, 5) * 2' }, 17],
  [{ value: 16 }, 16],
  [{ calcs: ['unarmored', 'armored', 'mage'] }, 19],
  [{ calcs: ['armored'], formulas: [{ formula: '20' }] }, 22],
  [{ calcs: ['armored'], override: 13 }, 13],
])('Foundry with AC %j', async (ac, expected) => {
  const file = structuredClone(samples.foundryCharacter);
  file.system.attributes.ac = ac;
  expect((await first(file)).ac).toBe(expected);
});

test('Foundry counts an item’s effect once when the actor holds a copy', async () => {
  const file = structuredClone(samples.foundryCharacter);
  const ring = Object.assign(
    file.items.find(({ name }) => name === 'Ring'),
    { _id: 'ring' },
  );
  file.effects.push({ ...ring.effects[0], origin: 'Actor.a.Item.ring', transfer: false });
  expect((await first(file)).ac).toBe(19);
  ring.system.equipped = false;
  expect((await first(file)).ac).toBe(18);
});

test('Foundry counts an effect on the actor, whatever its item holds', async () => {
  const file = structuredClone(samples.foundryCharacter);
  const ring = file.items.find(({ name }) => name === 'Ring');
  const [effect] = ring.effects.splice(0);
  ring._id = 'ring';
  file.effects.push({ ...effect, name: 'Ward', origin: 'Actor.a.Item.ring', transfer: false });
  expect((await first(file)).ac).toBe(19);
});

test('spell slots follow the class tables', () => {
  const caster = (level, divisor) => ({ level, divisor, roundsUp: false });
  expect(spellSlots([caster(20, 1)])).toEqual([4, 3, 3, 3, 3, 2, 2, 1, 1]);
  expect(spellSlots([caster(1, 2)])).toEqual([]);
  expect(spellSlots([caster(5, 2)])).toEqual([4, 2]);
  expect(spellSlots([caster(7, 3)])).toEqual([4, 2]);
  expect(spellSlots([caster(5, 2), caster(1, 1)])).toEqual([4, 2]);
  expect(spellSlots([], 11)).toEqual([0, 0, 0, 0, 3]);
});

test('an Improved Initiative export brings its library and the fight in progress', async () => {
  const found = await readForeignJson(samples.improvedInitiativeExport);
  expect(found.creatures).toMatchObject([
    { stats: { name: 'Cinder Newt' } },
    {
      hp: 9,
      stats: { kind: 'character', cr: null, initiative: 8, hitDice: [{ count: 3, die: 8 }] },
    },
  ]);
  expect(found.creatures[1].stats.assumed).toEqual(
    expect.arrayContaining(['hitDieSize', 'hitDiceCount']),
  );
  expect(found.skipped.map(({ name }) => name)).toEqual(['Blank (in Fight in progress)']);
  const [{ combatants, ...fight }] = found.encounters;
  expect(fight).toEqual({ name: 'Fight in progress', round: 3, activeIndex: 2 });
  expect(combatants.map(({ stats, stated, ...rest }) => rest)).toEqual([
    { hp: 0, initiative: 18 },
    { hp: 68, tempHp: 5, initiative: 0, hidden: true, alias: 'Smoky', copy: 1 },
    {
      hp: 68,
      initiative: 7,
      copy: 2,
      conditions: [{ name: 'prone' }, { name: 'Hexed', rounds: 2 }],
    },
  ]);
});

test('a Game Master campaign brings its party and encounters', async () => {
  const found = await readForeign(samples.gameMasterCampaign);
  const wren = {
    hp: 20,
    stats: { name: 'Wren', kind: 'character', saves: { wis: 6 }, hitDice: [{ count: 5, die: 8 }] },
  };
  expect(found).toMatchObject({
    creatures: [wren],
    encounters: [
      {
        name: 'Ford',
        combatants: [wren, { copy: 2, stats: { name: 'Eel', size: 'small', cr: 0.25 } }],
      },
    ],
    skipped: [{ name: 'Heron (in Ford)', reason: 'Its statistics are not in this file.' }],
  });
});

test('a Fight Club character gets its species’ increases, and an assumed AC', async () => {
  expect((await readForeign(samples.fightClubCharacter)).creatures[0].stats).toMatchObject({
    abilities: { con: 15 },
    hitDice: [{ count: 3, die: 10 }],
    saves: { con: 4 },
    skills: { athletics: 4 },
    ac: 16,
    assumed: ['ac'],
  });
});

describe('CSV', () => {
  test('a party', async () => {
    const [zoe, bryn] = (await readForeign(samples.partyCsv)).creatures;
    expect(zoe).toMatchObject({
      hp: 20,
      stats: { name: 'Zoë', kind: 'character', maxHp: 27, hitDice: [{ count: 5, die: 6 }] },
    });
    expect(zoe.stats.assumed).toEqual(['str', 'int', 'wis', 'cha', 'speed']);
    expect(bryn.stats).toMatchObject({
      abilities: { dex: 16 },
      hitDice: [
        { count: 3, die: 10 },
        { count: 2, die: 8 },
      ],
    });
    expect(bryn.stats.assumed).toEqual(expect.arrayContaining(['dex', 'hitDieSize']));
  });

  test.each([
    ['semicolons', 'Name;HP;AC\nÅsa;1200;15'],
    ['tabs', 'Name\tHP\tAC\nÅsa\t1200\t15'],
    ['a title and blank rows', 'Our party, spring\n,,\nName,HP,AC\n\nÅsa,1200,15\n,,\nTotal,1200,'],
    ['other headings', ' armour_class , Colour,HIT POINTS (max),name\n15,red,1200,Åsa'],
    ['formatted numbers', 'sep=;\nName;HP;AC\nÅsa;1 200;15,0'],
    ['scientific and full-width numbers', 'Name,HP,AC\nÅsa,1.2E+03,１５'],
    ['a repeated header', 'Name,HP,AC\nName,HP,AC\nÅsa,"1,200",15'],
    ['a Markdown table', '| Name | HP | AC |\n|---|---|---|\n| Åsa | 1200 | 15 |'],
  ])('with %s', async (_, text) => {
    expect(await readForeign(text)).toEqual(await readForeign('Name,HP,AC\nÅsa,1200,15'));
  });

  test.each([
    ['Ann,lots,15,', 'Its hit point maximum is “lots”, which is not a number.'],
    ['Ann,2O,15,', 'Its hit point maximum is “2O”, which is not a number.'],
    ['Ann,1.200,15,', 'Its hit point maximum must be a whole number, not 1.200.'],
    ['Ann,-3,15,', 'Its hit point maximum is -3, and the least is 1.'],
    ['Ann,20,150,', 'Its armor class is 150, and the most is 99.'],
    ['Ann,20,15,4-Jan', 'A spreadsheet may have turned a fraction into a date'],
    ['Ann,20,15,high', 'Its challenge rating is “high”.'],
    ['Ann,20,15,1,extra', 'Row 2 has more cells than there are headings.'],
    [',20,15,', 'It has no name.'],
  ])('skips %s and reads the next row', async (row, reason) => {
    const found = await readForeign(`Name,HP,AC,CR\n${row}\nRat,1,10,0`);
    expect(found.skipped).toMatchObject([{ reason: expect.stringContaining(reason) }]);
    expect(found.creatures).toMatchObject([{ stats: { name: 'Rat', kind: 'monster', cr: 0 } }]);
  });
});
