import { describe, expect, test } from 'vitest';
import { activityText } from '@shared/prose/activities/activity-text';
import { readActivities } from '@shared/prose/activities/read-text';
import { readForeign, readForeignJson } from '../../../electron/transfer/formats/read-foreign';
import { beyondCharacter, fiveETools, foundryCharacter, modifier } from './samples';

async function first(text) {
  const { creatures, skipped } = await readForeign(text);
  expect(skipped).toEqual([]);
  return { ...creatures[0].stats, hp: creatures[0].hp };
}
const marked = (...fields) => ({ assumed: expect.arrayContaining(fields) });
const rolls = (text) => readActivities(text).map(activityText);

describe('a party sheet', () => {
  const hurt = { hp: 32, maxHp: 45 };
  const twoClasses = {
    hitDice: [
      { count: 3, die: 10 },
      { count: 2, die: 8 },
    ],
  };
  const fiveD10 = { hitDice: [{ count: 5, die: 10 }] };

  test.each([
    ['Max HP', '32/45', hurt],
    ['HP', '32 of 45', hurt],
    ['HP', '32/45 (5 temp)', hurt],
    ['Max/Current HP', '45/32', hurt],
    ['Current HP,AC', '32/45,12', hurt],
    ['HP,Max', '32,45', hurt],
    ['HP', '3d8+10', { maxHp: 23, ...marked('maxHp') }],
    ['Class & Level', 'Fighter/Rogue 3/2', twoClasses],
    ['Class & Level', 'Fighter 3 Rogue 2', twoClasses],
    ['Class & Level', 'Fighter 3 (Champion) / Rogue 2 (Thief)', twoClasses],
    ['Class,Level', 'Fighter/Rogue,3/2', twoClasses],
    ['Class & Level', '5th-level Wizard', { classes: [{ name: 'Wizard', level: 5 }] }],
    ['Race/Class,Lvl', 'Elf Ranger,5', fiveD10],
    ['Hit Dice', 'd10 x5', fiveD10],
    ['Hit Dice', '5 (d10)', fiveD10],
    ['Class,Level,Hit Dice', 'Fighter,5,3/5', fiveD10],
    ['STR,DEX,CON', '3,-1,2', { abilities: { str: 16, dex: 8, con: 14 }, ...marked('con') }],
    ['STR,DEX,CON', '1,1,10', { abilities: { str: 1, dex: 1, con: 10 } }],
    ['CON', '+2 (15)', { abilities: { con: 15 } }],
    ['Level,CON,Con Save', '5,14,Yes', { saves: { con: 5 } }],
    ['Level,CON,Saving Throws', '5,14,"Str, Con"', { saves: { str: 3, con: 5 } }],
  ])('with %s as %s', async (headings, cells, expected) => {
    expect(await first(`Name,${headings}\nAnn,${cells}`)).toMatchObject(expected);
  });

  test('with dice beside the hit points assumes no die', async () => {
    expect((await first('Name,HP\nRat,7 (2d6)')).assumed).not.toContain('hitDieSize');
  });

  test.each(['Name', ''])('with a column for each character, under “%s”', async (corner) => {
    expect(await readForeign(`${corner}\tAnn\tBo\nHP\t44\t27\nAC\t18\t12\n`)).toEqual(
      await readForeign('Name,HP,AC\nAnn,44,18\nBo,27,12'),
    );
  });

  test.each([
    ['HP,Con Save', '9,good', 'Its Constitution save is “good”, which is not a number.'],
    ['HP', '9d999', 'Its hit point maximum is “9d999”, which is not a number.'],
    ['HP', '9 (70000d8)', 'Its number of hit dice is 70000, and the most is 1000.'],
  ])('with %s as %s is skipped', async (headings, cells, reason) => {
    const { skipped } = await readForeign(`Name,${headings}\nAnn,${cells}`);
    expect(skipped).toEqual([{ name: 'Ann', reason }]);
  });
});

describe('pasted text', () => {
  const head = 'Reed Hulk\nLarge Plant, Unaligned\nAC 11\nHP 59 (7d10 + 21)\nSpeed 40 ft.';
  const scores = 'Str 19 +4 +4 Dex 8 −1 −1 Con 16 +3 +5\nInt 5 −3 −3 Wis 7 −2 −2 Cha 7 −2 −2';
  const tail =
    'Resistances Cold\nCR 2\nActions\nSlam. Melee Attack Roll: +6, reach 5 ft. Hit: 13 (2d8 + 4)\nBludgeoning damage.';
  const clean = [head, scores, tail].join('\n');

  test.each([
    ['Markdown line breaks', clean.replaceAll('\n', '\\\n')],
    ['small capitals', clean.replace(/\b(S|D|C)(tr|ex|on) /g, '$1 $2 ')],
    ['a page footer', clean.replace('\nBludg', '\n296 System Reference Document 5.2.1\nBludg')],
    ['a Legacy badge', clean.replace('\n', '\nLegacy\n')],
    ['its head on one line', clean.replace(/AC[^]*CR/, (lines) => lines.replaceAll('\n', ' '))],
    [
      'captions',
      clean.replace(/^.*\n.*/, 'Name: Reed Hulk\nSize: Large\nType: Plant\nAlignment: Unaligned'),
    ],
    ['a line for hit dice', clean.replace(' (7d10 + 21)', '\nHit dice: 7d10 (+21)')],
    [
      'rows of scores, modifiers and saves',
      clean.replace(
        scores,
        '|Stat|STR|DEX|CON|INT|WIS|CHA|\n|Score|19|8|16|5|7|7|\n|Mod|+4|-1|+3|-3|-2|-2|\n|Save|+4|-1|+5|-3|-2|-2|',
      ),
    ],
  ])('with %s reads like a clean block', async (_, text) => {
    expect(await first(text)).toEqual(await first(clean));
  });

  test.each([
    ['19 (+4) — 16 (+3) 5 (-3) 7 (-2) 7 (-2)', { abilities: { con: 16 }, assumed: ['dex'] }],
    ['19 (+4) 16 (+3) 5 (-3) 7 (-2) 7 (-2)', marked('dex', 'con')],
    ['19 (+4) B (-1) 16 (+3) 5 (-3) 7 (-2) 7 (-2)', marked('dex', 'con')],
    ['+4 -1 +3 -3 -2 -2', { abilities: { dex: 8, con: 16 }, ...marked('dex', 'con') }],
  ])('with the scores %s gives none to the wrong ability', async (row, expected) => {
    const stats = await first(clean.replace(scores, `STR DEX CON INT WIS CHA\n${row}`));
    expect(stats).toMatchObject({ ...expected, cr: 2, resistances: [{ type: 'cold' }] });
  });

  test('with current hit points', async () => {
    expect(await first(clean.replace('HP 59', 'HP 32/59'))).toMatchObject({ hp: 32, maxHp: 59 });
  });
});

describe('an Obsidian note', () => {
  const fence = (yaml) => `\`\`\`statblock\n${yaml}\n\`\`\`\n`;
  const hulk = 'name: Hulk\nac: 11\nhp: 59\nstats: 19, 8, 16, 5, 7, 7';

  test.each([
    '`dice:1d20+5|noform|text(+5)` to hit. *Hit:* `dice:1d8+3|avg|text(7)` (`1d8 + 3`) cold damage.',
    '`dice: d20+5` (+5 to hit). Hit: `dice: 1d8 + 3|avg` (`1d8 + 3`) cold damage.',
    'dice: d20+5 (+5 to hit). Hit: dice:1d8 + 3|text(7) (1d8 + 3) cold damage.',
  ])('with the rolls %s', async (desc) => {
    const slam = JSON.stringify({ name: 'Slam', desc: `Melee Weapon Attack: ${desc}` });
    const { features } = await first(fence(`${hulk}\nactions: [${slam}]`));
    expect(rolls(features[0].text)).toEqual(['+5 to hit, 1d8+3 cold']);
  });

  test('with creatures that change another', async () => {
    const { creatures } = await readForeign(
      [
        hulk,
        'extends: Hulk\nname: Elder\nstats: [20, 8, 18, 5, 7, 7]',
        'monster: Hulk\nhp: 80',
        'monster: Elsewhere\nname: Snik\nhp: 12',
      ]
        .map(fence)
        .join(''),
    );
    expect(creatures.map(({ stats }) => stats)).toMatchObject([
      { name: 'Hulk', abilities: { con: 16 } },
      { name: 'Elder', maxHp: 59, ac: 11, abilities: { con: 18 } },
      { name: 'Hulk', maxHp: 80, ac: 11 },
      { name: 'Snik', maxHp: 12, ...marked('ac', 'con') },
    ]);
  });

  test('with an alias that holds itself', async () => {
    const { skipped } = await readForeign(fence(`${hulk}\nsenses: &a [*a]`));
    expect(skipped[0].reason).toMatch(/aliases repeat too much/);
  });
});

describe('a D&D Beyond character', () => {
  const withMods = (race, inventory = []) => ({ inventory, modifiers: { race } });
  const worn = (armorTypeId, armorClass, value) => ({
    equipped: true,
    definition: {
      armorTypeId,
      armorClass,
      grantedModifiers: [modifier('bonus', 'armor-class', { value })],
    },
  });
  const bonus = (subType, value, more) => modifier('bonus', subType, { value, ...more });
  const natural = modifier('set', 'unarmored-armor-class', { value: 6 });
  const shell = modifier('set', 'minimum-base-armor', { value: 17 });

  // Without its modifiers it has Strength 15, Dexterity 16, Constitution 13 and 35 hit points.
  test.each([
    ['a shell', withMods([shell, modifier('ignore', 'unarmored-dex-ac-bonus')]), { ac: 17 }],
    [
      'a limit on Dexterity',
      withMods([natural, modifier('set', 'ac-max-dex-modifier', { value: 2 })]),
      { ac: 18 },
    ],
    [
      'two magic suits and shields',
      withMods([], [worn(3, 18, 1), worn(1, 12, 2), worn(4, 2, 1), worn(4, 2, 2)]),
      { ac: 23 },
    ],
    [
      'bracers and a shield',
      withMods(
        [bonus('unarmored-armor-class', 2, { restriction: 'Not using a shield' })],
        [worn(4, 2, 0)],
      ),
      { ac: 15 },
    ],
    [
      'a bonus against some attacks',
      withMods([bonus('armor-class', 2, { restriction: 'Against ranged attacks, with a shield' })]),
      { ac: 13 },
    ],
    [
      'a fixed hit point bonus',
      withMods([
        bonus('hit-points', 40),
        bonus('hit-points', 2, { dice: { diceString: '2d4+2' } }),
      ]),
      { maxHp: 75 },
    ],
    [
      'a raised maximum',
      withMods([
        bonus('strength-score', 5),
        bonus('strength-score', 4, { restriction: '+4 to score maximum' }),
      ]),
      { abilities: { str: 24 } },
    ],
    [
      'an older species and a 2024 background',
      {
        ...withMods([bonus('constitution-score', 2)]),
        background: { definition: { grantedFeats: [{ name: 'Sailor Ability Score Increase' }] } },
      },
      { abilities: { con: 13 }, maxHp: 35 },
    ],
  ])('with %s', async (_, change, expected) => {
    expect(await first(JSON.stringify({ ...beyondCharacter, ...change }))).toMatchObject(expected);
  });
});

test.each([
  [true, 21],
  [false, 19],
])('Foundry’s +2 armor with attuned %s gives AC %i', async (attuned, ac) => {
  const file = structuredClone(foundryCharacter);
  const { system } = file.items.find(({ name }) => name === 'Half Plate');
  Object.assign(system, { attunement: 'required', attuned }).armor.magicalBonus = 2;
  expect((await first(JSON.stringify(file))).ac).toBe(ac);
});

test('a 5etools copy’s figure is assumed when a change to it is not applied', async () => {
  const { name, source } = fiveETools;
  const _mod = { hp: { mode: 'scalarMultProp', prop: 'average', scalar: 0.5 } };
  const { creatures } = await readForeignJson({
    monster: [fiveETools, { name: 'Runt', _copy: { name, source, _mod } }],
  });
  expect(creatures.map(({ stats }) => stats.assumed)).toEqual([[], ['maxHp']]);
});

test('a list beyond the limit is refused', async () => {
  await expect(readForeignJson(Array(100_001).fill(1))).rejects.toThrow(/100,000 entries/);
});

describe('an action in 2024 wording', () => {
  const save = 'Constitution Saving Throw: DC 13, each creature in a 15-foot Cone.';
  const hit = 'Melee Attack Roll: +5, reach 5 ft. Hit: 6 (1d6 + 3) Piercing damage';
  const rider = 'it is subjected to the following effect. Constitution Saving Throw: DC 13.';
  const [forces, hits] = ['DC 13 Constitution save', '+5 to hit, 1d6+3 piercing'];

  test.each([
    [
      `${save} First Failure: The target has the Blinded condition until the end of its next turn. Second Failure: It has the Stunned condition and repeats the save at the end of each of its turns.`,
      [`${forces} or blinded until the end of the target’s next turn`],
    ],
    [
      `${save} First Failure: The target has the Restrained condition and repeats the save at the end of its next turn. Second Failure: It turns to salt.`,
      [`${forces} or restrained (saves each turn)`],
    ],
    [
      `${save} Failure: 7 (2d6) Cold damage. The target has the Grappled condition (escape DC 13).`,
      [`${forces} or 2d6 cold and grappled (escape DC 13)`],
    ],
    [
      `${save} Failure: If the target has 20 Hit Points or fewer, it falls. Otherwise, the target takes 7 (2d6) Cold damage.`,
      [`${forces} or 2d6 cold`],
    ],
    [`${save} Failure: 7 (2d6)\nCold damage.`, [`${forces} or 2d6 cold`]],
    [`${save} Failure: 7 (2d6) Cold\ndamage.`, [`${forces} or 2d6 cold`]],
    [`${hit} plus 7 (2d6) damage of the type it chose.`, [`${hits} + 2d6 damage`]],
    [`${hit}. Whenever the target finishes a Long Rest, ${rider} Failure: It sickens.`, [hits]],
    [
      `${hit}. If the target is a non-Plant creature, ${rider} Failure: 7 (2d6) Poison damage.`,
      [`${hits}, ${forces} or 2d6 poison`, `without the save: ${hits}`],
    ],
    ['When felled, it makes a Constitution saving throw (DC 5 plus the damage taken).', []],
  ])('%s', (text, expected) => expect(rolls(text)).toEqual(expected));
});
