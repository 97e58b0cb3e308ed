import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readDefenses } from '@shared/prose/defenses';
import { readForeign } from '../../../electron/transfer/formats/read-foreign';
import { beyondCharacter, fiveETools, modifier } from './samples';
import { countsOwnAura } from '@shared/rules/effects/auras';

const read = (file) => readForeign(typeof file === 'string' ? file : JSON.stringify(file));
const all = async (file) => (await read(file)).creatures.map(({ stats }) => stats);
const one = async (file) => (await all(file))[0];
const namesIn = ({ features }) => features.map(({ name }) => name);
const typesIn = (defenses) => defenses.map(({ type }) => type);
const bite =
  'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.';
const open5e = (more) => ({ slug: 'toad', name: 'Toad', hit_points: 9, armor_class: 11, ...more });

describe('text', () => {
  test('a brew keeps its comments, tags and surrounding prose out of the stat block', async () => {
    const stats = await one(`<style>
.phb { color: red }
</style>
<!-- two lines,
AC 3, HP 2 -->
> ## Reed Stalker <!-- too strong? -->
> *Small fey, unaligned*
> - **Armor Class** 13
> - **Hit Points** 9 (2d6 + 2)
> ### Actions
> ***Bite.*** ${bite} <img src="x.png" /> Caf&eacute; &oelig;uf.

\\pagebreak
<div class="wide"></div>

Stalkers nest in the marsh.`);
    expect(stats).toMatchObject({
      name: 'Reed Stalker',
      features: [{ text: `${bite} Café œuf.` }],
    });
  });

  test.each(['# Mud Eel\nIt lies in wait under the ford.', 'Mud Eel\nIt is slow. It bites hard.'])(
    'the name in %j is not its description',
    async (head) => expect((await one(`${head}\nAC 12\nHP 20`)).name).toBe('Mud Eel'),
  );

  test.each([
    'Thug\nAC 14, HP 45, Speed 35',
    'Thug: HP 45; AC 14; Speed 35 ft.',
    '**Thug** - AC: 14 | HP: 45 | Speed: 35',
  ])('%j is three fields', async (text) => {
    const stats = await one(
      `${text}\nClaw: +7 to hit, 2d6+3 slashing\nKick +5 to hit, 1d4 bludgeoning\nSpit (Recharge 5-6): DC 12 Dex save, 2d6 acid`,
    );
    expect(stats).toMatchObject({
      name: 'Thug',
      ac: 14,
      acNote: '',
      maxHp: 45,
      speeds: { walk: 35 },
    });
    expect(stats.features.map(({ section, name }) => `${section} ${name}`)).toEqual([
      'action Claw',
      'action Kick',
      'action Spit',
    ]);
  });

  test('an object in an action is no creature', async () => {
    const text =
      'Spider\nAC 12\nHP 20\nActions\nWeb. It can be cut (\nAC 10; hp 5; immunity to poison).';
    expect(await all(text)).toHaveLength(1);
  });
});

describe('features', () => {
  test.each([
    [{ name: 'The toad can take two legendary actions', desc: 'It regains them.' }, 2],
    [{ name: 'Toad', desc: 'The toad has 1 legendary action each round.' }, 1],
  ])('%j introduces legendary actions', async (intro, count) => {
    const stats = await one(
      open5e({ legendary_actions: [intro, { name: 'Hop', desc: 'It hops.' }] }),
    );
    expect([stats.legendaryActions, namesIn(stats)]).toEqual([count, ['Hop']]);
  });

  test('a cut title keeps its limit, and a stray paragraph goes back to its feature', async () => {
    const actions = [
      { name: 'Gulp (1/Day', desc: 'It swallows.' },
      { name: 'A swallowed creature cannot see anything outside', desc: 'It is damp.' },
      { name: 'Spit (Recharge 5\x966)', desc: 'It\x92s sour.' },
    ];
    expect((await one(open5e({ actions }))).features).toMatchObject([
      { name: 'Gulp', limit: { uses: 1 }, text: expect.stringMatching(/outside\. It is damp\.$/) },
      { name: 'Spit', limit: { from: 5 }, text: 'It’s sour.' },
    ]);
  });

  test('5etools lists every kind of spell use', async () => {
    const casting = { name: 'Spellcasting', ritual: ['alarm'], recharge: { 5: ['blink'] } };
    for (const key of ['legendary', 'charges', 'monthly', 'yearly'])
      casting[key] = { '2e': ['fly'] };
    const monster = [{ ...(fiveETools.monster?.[0] ?? fiveETools), spellcasting: [casting] }];
    const { features } = await one({ monster });
    expect(features.at(-1).text.split('\n')).toEqual([
      'Recharge 5–6: blink',
      '2 legendary actions each: fly',
      '2 charges each: fly',
      '2/month each: fly',
      '2/year each: fly',
      'Rituals: alarm',
    ]);
  });
});

describe('defenses', () => {
  test.each(['cold,Bark Skin', 'Bark Skin, cold', 'cold, damage from spells'])(
    'an unknown entry in %j spares the others',
    (resistances) => {
      const found = readDefenses({ resistances });
      expect(found.resistances).toEqual([{ type: 'cold' }]);
      expect(found.defenseNote).toMatch(/^Resistant: (Bark Skin|damage from spells)\.$/);
    },
  );

  test('conditions may be joined by "and", or named by their nouns', () => {
    expect(
      readDefenses({
        immunities: 'charmed and frightened, poison',
        conditionImmunities: 'prone and stunned, paralysis',
      }),
    ).toMatchObject({
      immunities: [{ type: 'poison' }],
      conditionImmunities: ['charmed', 'frightened', 'prone', 'stunned', 'paralyzed'],
      defenseNote: '',
    });
  });

  test('damage from nonmagical weapons is of the three weapon types', () => {
    const { resistances } = readDefenses({
      resistances: 'cold, damage from nonmagical; non-silvered weapons',
    });
    expect(resistances).toEqual([
      { type: 'cold' },
      ...['bludgeoning', 'piercing', 'slashing'].map((type) => ({
        type,
        unless: ['magical', 'silvered'],
      })),
    ]);
  });

  test('a trait that the line names is spelled out', async () => {
    const desc =
      'The toad is resistant to acid damage. Also, it is immune to poison damage, to exhaustion, and to the prone and poisoned conditions.';
    const stats = await one(
      open5e({
        damage_resistances: 'cold,Bog Blood',
        special_abilities: [{ name: 'Bog Blood', desc }],
        skills: null,
        perception: 14,
      }),
    );
    expect([typesIn(stats.resistances), typesIn(stats.immunities)]).toEqual([
      ['cold', 'acid'],
      ['poison'],
    ]);
    expect(stats).toMatchObject({
      conditionImmunities: ['exhaustion', 'prone', 'poisoned'],
      defenseNote: '',
      senses: 'passive Perception 14',
    });
    expect(stats.skills).toEqual({});
  });
});

describe('Obsidian', () => {
  const fence = (block) => `\`\`\`statblock\n${stringify(block)}\`\`\`\n`;
  const named = (...names) => names.map((name) => ({ name, desc: 'Old.' }));

  test('features may be numbered, or keyed by name', async () => {
    const block = {
      name: 'Mule',
      hp: 9,
      actions: { ...named('Bite', 'Kick') },
      traits: { Slow: 'Very.', Loud: 'Too.' },
    };
    expect(namesIn(await one(fence(block)))).toEqual(['Slow', 'Loud', 'Bite', 'Kick']);
  });

  test('a block that extends another merges its lists by name', async () => {
    const [, , king] = await all(
      fence({
        name: 'Rat',
        hp: 4,
        saves: [{ dex: 3 }],
        actions: named('Bite', 'Claw', 'Hide', 'Gnaw'),
      }) +
        fence({ name: 'Big Rat', extends: 'Rat', hp: 9, 'actions+': named('Leap') }) +
        fence({
          name: 'Rat King',
          extends: 'Big Rat',
          saves: [{ con: 2 }],
          actions: [{ name: 'Bite', desc: 'New.' }, ...named('Call')],
          'actions-': [{ name: 'Hide' }],
          'actions~': [{ name: 'Claw', desc: 'New.' }],
        }),
    );
    expect(king).toMatchObject({ maxHp: 9, saves: { dex: 3, con: 2 } });
    expect(king.features.map(({ name, text }) => `${name} ${text}`).join(' ')).toBe(
      'Bite New. Claw New. Gnaw Old. Leap Old. Call Old.',
    );
  });
});

describe('tables', () => {
  test('plural headings, a column of modifiers and a tie-breaking fraction', async () => {
    expect(await all('Players,Health\nAnn,31')).toMatchObject([
      { name: 'Ann', kind: 'character', maxHp: 31 },
    ]);
    expect(await all('monster,dex,pc/npc,init\nrat,6,npc,-1.08\nOdo,-1,pc,2.5')).toMatchObject([
      { kind: 'npc', abilities: { dex: 22 }, initiative: -1 },
      { kind: 'character', abilities: { dex: 8 }, initiative: 2 },
    ]);
    expect((await one('Name,DEX,CON\nSlug,2,4\nOx,10,16')).abilities).toMatchObject({
      dex: 2,
      con: 4,
    });
  });

  test('a JSON list is read by its keys', async () => {
    const monsters = [
      {
        name: 'Baron',
        cr: '1/2',
        armorClass: 16,
        hp: 95,
        stats: { con: 14 },
        actions: [{ name: 'Bite', desc: bite }],
      },
    ];
    expect(await one({ monsters })).toMatchObject({
      cr: 0.5,
      ac: 16,
      maxHp: 95,
      abilities: { con: 14 },
      features: [{ name: 'Bite', text: bite }],
    });
  });

  test.each([
    ['Name,Level,School,Classes\nSpark,1,Evocation,Wizard', /list of spells/],
    ['[{"name": "Spark", "level": 1, "casting_time": "1 action"}]', /list of spells/],
    ['Name,Cost,AC\nHide,10,12', /list of items/],
  ])('%j is no party', (text, message) => expect(read(text)).rejects.toThrow(message));

  test('a last row that is cut short is left out, and impossible hit points are named', async () => {
    const found = await read('Name,HP,Max HP,AC\nAnn,999,27,12\nBo,40,4');
    expect(found.creatures).toMatchObject([{ hp: 27 }]);
    expect(found.skipped).toEqual([{ name: 'Bo', reason: expect.stringMatching(/cut short/) }]);
    expect(found.remarks).toEqual([
      { name: 'Ann', text: 'It has 999 of 27 hit points, read as 27.' },
    ]);
    expect(await read('Name,HP\nAnn,999 of 27')).toMatchObject({
      creatures: [{ stats: { maxHp: 27 } }],
      remarks: [{ name: 'Ann' }],
    });
  });
});

describe('Foundry', () => {
  const scores = { str: { value: 16 }, dex: { value: 10 }, con: { value: 14 }, cha: { value: 18 } };
  const actor = (type, items, system = {}) => ({
    name: 'Vell',
    type,
    items,
    system: {
      abilities: scores,
      attributes: { ac: { calc: 'default' }, hp: { max: 30 } },
      ...system,
    },
  });
  const changes = (values) =>
    Object.entries(values).map(([key, value]) => ({ key, value, mode: key === 'name' ? 5 : 2 }));
  const enchantment = (values) => ({ _id: 'e1', type: 'enchantment', changes: changes(values) });
  const sword = (more = {}, effects = []) => ({
    name: 'Sword',
    type: 'weapon',
    effects,
    system: {
      type: { value: 'martialM', baseItem: 'longsword' },
      proficient: null,
      damage: { base: { number: 1, denomination: 8, types: ['slashing'] } },
      activities: { a: { type: 'attack' } },
      ...more,
    },
  });

  test('enchantments count, but not those that an item only offers', async () => {
    const plate = {
      name: 'Plate',
      type: 'equipment',
      system: { equipped: true, type: { value: 'heavy' }, armor: { value: 18 } },
      effects: [enchantment({ 'system.armor.magicalBonus': '2' })],
    };
    const magic = enchantment({
      name: '{} +1',
      'system.magicalBonus': '1',
      'system.damage.parts': '[["1d4","fire"]]',
    });
    const offering = {
      activities: { a: { type: 'attack' }, b: { type: 'enchant', effects: [{ _id: 'e1' }] } },
    };
    const stats = await one(
      actor('character', [plate, sword({}, [magic]), sword(offering, [magic])]),
    );
    expect(stats.ac).toBe(20);
    expect(stats.features).toMatchObject([
      { name: 'Sword +1', text: expect.stringMatching(/\+6 to hit.*1d8 \+ 4.*1d4\) fire/) },
      { name: 'Sword', text: expect.stringMatching(/\+5 to hit/) },
    ]);
  });

  test.each([
    [['sim'], '+3'],
    [['mar'], '+5'],
    [['longsword'], '+5'],
  ])('proficiency in %j gives %s', async (value, bonus) => {
    const { features } = await one(
      actor('character', [sword()], { traits: { weaponProf: { value } } }),
    );
    expect(features[0].text).toContain(`${bonus} to hit`);
  });

  test('bonuses count in their old and new places, and an aura does not', async () => {
    const feat = (name, values) => ({
      name,
      type: 'feat',
      effects: [{ changes: changes(values) }],
    });
    const items = [
      sword(),
      feat('Luck', {
        'system.bonuses.abilities.save': '1',
        'system.attributes.init.roll.bonus': '2',
      }),
      feat('Aura of Protection', { 'system.rolls.ability.save.bonus': '@abilities.cha.mod' }),
    ];
    const rolls = { ability: { save: { bonus: '1' } }, attack: { mwak: { bonus: '2' } } };
    const stats = await one(actor('character', items, { rolls }));
    expect(stats).toMatchObject({ saves: { con: 4 }, initiative: 2 });
    expect(stats.features[0].text).toContain('+7 to hit');
  });

  test('a DC formula, a bare recharge and one spell’s limit, from YAML or from lines', async () => {
    const save = { type: 'save', save: { ability: ['con'], dc: { formula: '8 + @mod + @prof' } } };
    const daily = { max: '1', recovery: [{ period: 'day' }] };
    const npc = actor('npc', [
      {
        name: 'Roar',
        type: 'feat',
        system: { uses: { max: '1', recovery: [{ period: 'recharge' }] }, activities: { save } },
      },
      {
        name: 'Spellcasting',
        type: 'feat',
        system: { activities: { a: { type: 'cast' }, b: { type: 'cast', uses: daily } } },
      },
    ]);
    for (const text of [stringify(npc), `${JSON.stringify(npc)}\n${JSON.stringify(npc)}\n`]) {
      const [roar, spells] = (await one(text)).features;
      expect(roar).toMatchObject({
        limit: { per: 'recharge', from: 6 },
        text: expect.stringContaining('DC 12'),
      });
      expect(spells).toEqual({ section: 'trait', name: 'Spellcasting', text: '' });
    }
  });
});

test('D&D Beyond’s saves leave out an aura', async () => {
  const paladin = structuredClone(beyondCharacter);
  const sheet = paladin.data ?? paladin;
  sheet.classes[0].classFeatures = [{ definition: { id: 9001, name: 'Aura of Protection' } }];
  const before = await one(paladin);
  sheet.modifiers.class.push(modifier('bonus', 'saving-throws', { value: 3, componentId: 9001 }));
  expect((await one(paladin)).saves).toEqual(before.saves);
  sheet.classes[0].definition.name = 'Paladin';
  expect(countsOwnAura(await one(paladin))).toBe(true);
});

describe('other spellings of the same things', () => {
  test('a heading names the creature, and not the phrase below it', async () => {
    const text = '## Mud Eel {#eel}\n*A slippery thing*\n\n**Armor Class** 14\n**Hit Points** 45';
    expect((await one(text)).name).toBe('Mud Eel');
  });

  test('a column of ticks under “PC?” holds no names', async () =>
    expect((await one('name,hp,pc?\nWren,10,yes\n')).name).toBe('Wren'));

  test('a party sheet has its own words', async () =>
    expect(await one('Party Member,Hit Pts\nWren,31\n')).toMatchObject({
      name: 'Wren',
      maxHp: 31,
    }));

  test('numbered features need not start at the first number', async () => {
    const actions = { 2: { name: 'Bite', desc: bite }, 10: { name: 'Nip', desc: bite } };
    expect(namesIn(await one(open5e({ actions })))).toEqual(['Bite', 'Nip']);
  });

  test('a Foundry save is kept beside a description that has no figures', async () => {
    const roar = {
      type: 'save',
      activation: { type: 'action' },
      save: { ability: ['con'], dc: { calculation: '', formula: '13' } },
      damage: { onSave: 'half', parts: [{ number: 3, denomination: 8, types: ['thunder'] }] },
    };
    const system = { description: { value: '<p>The boar roars.</p>' }, activities: { roar } };
    const { features } = await one({
      name: 'Boar',
      type: 'npc',
      system: { abilities: { con: { value: 14 } }, attributes: { hp: { max: 45 } } },
      items: [{ name: 'Roar', type: 'feat', system }],
    });
    expect(features[0].text).toMatch(/DC 13\. Failure: 13 \(3d8\) thunder.*Half.*boar roars/is);
  });

  test('a creature “takes” its legendary actions', async () => {
    const legendary_actions = [
      { name: 'The toad takes two legendary actions', desc: 'They return each turn.' },
      { name: 'Hop', desc: 'It hops.' },
    ];
    const stats = await one(open5e({ legendary_actions }));
    expect([stats.legendaryActions, namesIn(stats)]).toEqual([2, ['Hop']]);
  });

  test('a proviso in brackets does not reach the types after it', () =>
    expect(readDefenses({ resistances: 'fire (while in water), cold' })).toMatchObject({
      resistances: [{ type: 'cold' }],
      defenseNote: expect.stringContaining('fire (while in water)'),
    }));
});
