import { describe, expect, test } from 'vitest';
import { activitiesOf } from '@shared/prose/activities/read-activities';
import { readForeign, readForeignJson } from '../../../electron/transfer/formats/read-foreign';
import { fiveETools, jsonMonsters, tetraCube, textMonsters } from './samples';

const files = [
  ...Object.entries(jsonMonsters).map(([format, value]) => [
    format,
    JSON.stringify(value, null, 1),
  ]),
  ...Object.entries(textMonsters),
];
const statsIn = (found) => found.creatures.map(({ stats }) => stats);

describe.each(files)('%s', (format, text) => {
  test('gives the whole stat block', async () => {
    const found = await readForeign(text);
    expect(found).toMatchObject({ format: format.replace(/ \(.*/, ''), skipped: [] });
    expect(found.creatures).toHaveLength(1);
    const [stats] = statsIn(found);
    expect(stats).toMatchObject({
      name: 'Cinder Newt',
      kind: 'monster',
      size: 'large',
      cr: 4,
      ac: 15,
      maxHp: 68,
      hitDice: [{ count: 8, die: 10 }],
      abilities: { str: 18, dex: 12, con: 16, int: 5, wis: 13, cha: 7 },
      immunities: [{ type: 'fire' }],
      conditionImmunities: ['prone'],
      defenseNote: '',
      legendaryActions: 3,
      assumed: [],
      features: [
        { section: 'action', name: 'Bite' },
        { section: 'action', name: 'Ember Breath', limit: { per: 'recharge', from: 5 } },
        { section: 'legendary', name: 'Roll', cost: 2, text: 'It rolls 10 feet.' },
      ],
    });
    expect([stats.saves, stats.skills, stats.speeds]).toEqual([
      { con: 5 },
      { perception: 3 },
      { walk: 30, swim: 40 },
    ]);
    expect(stats.resistances).toEqual([
      { type: 'cold' },
      ...['bludgeoning', 'piercing', 'slashing'].map((type) => ({ type, unless: ['magical'] })),
    ]);
    expect(activitiesOf(stats, stats.features[0])).toMatchObject([
      { attack: { bonus: 6 }, damage: [{ dice: '2d6+4', type: 'piercing' }] },
    ]);
    expect(activitiesOf(stats, stats.features[1])).toMatchObject([
      {
        save: {
          ability: 'dex',
          dc: 13,
          onSuccess: 'half',
          damage: [{ dice: '4d6', type: 'fire' }],
        },
      },
    ]);
  });

  test('reads the same with a byte-order mark, CRLF and blank lines around it', async () => {
    const saved = `\uFEFF\r\n${text.replaceAll('\n', '\r\n')}\r\n\r\n`;
    expect(await readForeign(saved)).toEqual(await readForeign(text));
  });
});

describe('5etools', () => {
  const copyOf = (name, more = {}, own = {}) => ({
    name: 'Old Soot',
    source: 'Kiln',
    _copy: { name, source: 'kiln', ...more },
    ...own,
  });

  test('a copy is its original with its own changes', async () => {
    const _mod = {
      '*': { mode: 'replaceTxt', replace: 'it rolls', with: 'Old Soot rolls', flags: 'i' },
      action: [
        { mode: 'removeArr', names: 'Bite' },
        {
          mode: 'appendArr',
          items: { name: 'Hiss', entries: ['It is {@condition prone||flat}.'] },
        },
      ],
      _: { mode: 'addSkills', skills: { stealth: 1 } },
    };
    const monster = [
      copyOf('Cinder Newt', { _mod }, { hp: { average: 90, formula: '10d10' }, immune: null }),
      fiveETools,
    ];
    const [copy, original] = statsIn(await readForeignJson({ monster }));
    expect(copy).toMatchObject({ name: 'Old Soot', maxHp: 90, ac: 15, immunities: [] });
    expect(copy.features.slice(1).map(({ text }) => text)).toEqual([
      'It is flat.',
      'Old Soot rolls 10 feet.',
    ]);
    expect(copy.notes).toBe('Not applied from the 5etools copy: addSkills.');
    expect(original.features[0].name).toBe('Bite');
  });

  test.each([
    ['Wyvern', 'It is a copy of Wyvern (kiln), which is not in this file.'],
    ['Old Soot', 'It is a copy of itself, or of more than 20 copies.'],
  ])('a copy of %s is skipped, and the rest comes in', async (name, reason) => {
    const found = await readForeignJson({ monster: [copyOf(name), fiveETools] });
    expect(found.skipped).toEqual([{ name: 'Old Soot', reason }]);
    expect(found.creatures).toHaveLength(1);
  });

  test('hit points without a number are assumed, and kept in the notes', async () => {
    const [stats] = statsIn(
      await readForeignJson({
        monster: [{ ...fiveETools, hp: { special: 'Half of its maker’s' } }],
      }),
    );
    expect(stats.assumed.toSorted()).toEqual(['hitDiceCount', 'hitDieSize', 'maxHp']);
    expect(stats.notes).toBe('Hit points: Half of its maker’s');
  });

  test('a formula for hit points is not taken for its first number', async () => {
    const [stats] = statsIn(
      await readForeignJson({
        monster: [{ ...fiveETools, hp: { special: '5 + five times your level' } }],
      }),
    );
    expect(stats.assumed).toContain('maxHp');
  });

  test('spellcasting gives slots and an ability', async () => {
    const spells = {
      0: { spells: ['{@spell light}'] },
      2: { slots: 3, spells: ['{@spell web|phb}'] },
    };
    const spellcasting = [{ name: 'Spellcasting', ability: 'wis', spells }];
    const [stats] = statsIn(await readForeignJson({ monster: [{ ...fiveETools, spellcasting }] }));
    expect(stats).toMatchObject({ spellSlots: [0, 3], spellAbility: 'wis' });
    expect(stats.features.at(-1).text).toBe('Cantrips (at will): light\n2nd level (3 slots): web');
  });
});

test.each([
  [{ armorName: 'half plate', dexPoints: 18, shieldBonus: 2 }, { ac: 19 }],
  [{ armorName: 'plate', dexPoints: 6 }, { ac: 18 }],
  [{ armorName: 'mage armor' }, { ac: 11, acNote: '14 with mage armor' }],
  [
    { armorName: 'other', otherArmorDesc: '17 (_bark_)' },
    { ac: 17, acNote: 'bark' },
  ],
  [
    { customHP: true, hpText: '50 (4d12)' },
    { maxHp: 50, hitDice: [{ count: 4, die: 12 }] },
  ],
])('Tetra-cube works out %o', async (change, expected) => {
  expect(statsIn(await readForeignJson({ ...tetraCube, ...change }))).toMatchObject([expected]);
});

describe('pasted text', () => {
  const imp =
    'Soot Imp\nTiny fiend, chaotic evil\nArmor Class 12\nHit Points 5 (2d4)\nChallenge 1/8\n';

  test('may hold several stat blocks, under a title', async () => {
    const found = await readForeign(
      `My monsters\n\n${textMonsters['Stat block text (2024)']}\n\n${imp}`,
    );
    expect(statsIn(found)).toMatchObject([
      { name: 'Cinder Newt' },
      { name: 'Soot Imp', cr: 0.125, alignment: 'chaotic evil' },
    ]);
    expect(statsIn(found)[0].features.at(-1).text).toBe('It rolls 10 feet.');
    expect(statsIn(found)[1].assumed).toEqual(['str', 'dex', 'con', 'int', 'wis', 'cha', 'speed']);
  });

  test('from a Homebrewery page, ends at the next chapter', async () => {
    const page = `{{monster,frame\n## ${imp}|Str| 4| --3 | --1 |\n### Actions\n***Pinch.*** It hurts.\n}}\n# The Kiln\nIt is hot.`;
    expect(statsIn(await readForeign(page))).toMatchObject([
      { name: 'Soot Imp', saves: { str: -1 }, features: [{ name: 'Pinch', text: 'It hurts.' }] },
    ]);
  });

  test('may be JSON in a code fence', async () => {
    const fenced = `\`\`\`json\n${JSON.stringify(tetraCube)}\n\`\`\`\n`;
    expect(await readForeign(fenced)).toEqual(await readForeignJson(tetraCube));
  });

  test('keeps choices under their action, and a wrapped title whole', async () => {
    const actions = `Actions
Breath Weapons (Recharge 6). It uses one of the following.
Soot Breath. It is black.
Call the Swarm (Imp Form Only;
1/Day). They come
Pinch. Melee Weapon Attack: +2 to hit.`;
    expect(statsIn(await readForeign(imp + actions))[0].features).toMatchObject([
      { name: 'Breath Weapons', text: 'It uses one of the following.\nSoot Breath. It is black.' },
      { name: 'Call the Swarm (Imp Form Only)', limit: { per: 'day', uses: 1 } },
      { name: 'Pinch' },
    ]);
  });

  test('keeps wrapped lines and spell lists with their trait', async () => {
    const traits = `Mending. It regains 5 (1d10)
Hit Points. It must be warm.
Spellcasting. Its spellcasting ability is Charisma. It knows:
1st level (2 slots): sleep,
shield
Speed Burst. It doubles its speed.`;
    const [stats] = statsIn(await readForeign(imp + traits));
    expect(stats.features.map(({ name }) => name)).toEqual([
      'Mending',
      'Spellcasting',
      'Speed Burst',
    ]);
    expect(stats).toMatchObject({ spellSlots: [2], spellAbility: 'cha' });
  });
});
