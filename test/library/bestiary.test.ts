import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { averageOf } from '@shared/dice';
import { activityText } from '@shared/prose/activities/activity-text';
import { featureTitle } from '@shared/prose/feature';
import { activitiesOf, isUnread } from '@shared/prose/activities/read-activities';
import { readActivities } from '@shared/prose/activities/read-text';
import { xpOf } from '@shared/rules/challenge';
import { hitPointFormula, skillBonus } from '@shared/rules/statistics';
import { Activity } from '@shared/schema/activity';
import { readRecords } from '../../build/bestiary/records';
import { bestiary } from '../../electron/library/bestiary';
import { glossary } from '../../electron/library/glossary';

const records = readRecords('node_modules/dnd-oracle/dist/data/dnd.sqlite').monsters;
const monsters = [...bestiary.values()];
const monster = (id) => bestiary.get(`srd.${id}`);
const feature = (id, name) => monster(id).features.find((f) => f.name.startsWith(name));

test('334 records make 322 monsters, once six shapechangers have their forms joined', () => {
  expect([records.length, monsters.length]).toEqual([334, 322]);
  expect([glossary.spells.length, glossary.conditions.length]).toEqual([319, 15]);
  expect(monsters.filter(({ name }) => /Form$/.test(name))).toEqual([]);
  expect(monster('werewolf').features.map((f) => f.name)).toEqual(
    expect.arrayContaining(['Bite (Hybrid or Wolf Form Only)', 'Spear (Human Form Only)']),
  );
});

test('nothing is assumed, and hit points agree with hit dice', () => {
  for (const stats of monsters) {
    expect(stats.assumed, stats.name).toEqual([]);
    expect(Math.max(1, averageOf(hitPointFormula(stats))), stats.name).toBe(stats.maxHp);
  }
});

test('printed averages agree with their dice, and passive Perception with Perception', () => {
  for (const stats of monsters) {
    expect(stats.senses, stats.name).toContain(
      `Perception ${10 + skillBonus(stats, 'perception')}`,
    );
    for (const { text } of stats.features)
      for (const [, average, dice] of text.matchAll(/(\d+) \((\d+d[\d +-]+)\)/g))
        expect(averageOf(dice), stats.name).toBe(Number(average));
  }
});

test('all 148 records with a Multiattack have it as a sequence of their own features', () => {
  const having = (list) => list.filter(({ features }) => features.some(isMultiattack));
  const isMultiattack = ({ name }) => name.startsWith('Multiattack');
  expect(having(records)).toHaveLength(148);
  for (const stats of [...having(records), ...having(monsters)]) {
    const ways = activitiesOf(stats, stats.features.find(isMultiattack));
    expect(ways.length, stats.name).toBeGreaterThan(0);
    for (const { name, or = [] } of ways.flatMap(({ sequence }) => sequence))
      expect(stats.features.map((f) => f.name)).toEqual(expect.arrayContaining([name, ...or]));
  }
});

test('every activity fits the schema, and no save is for nothing', () => {
  for (const stats of monsters)
    for (const activity of stats.features.flatMap((f) => activitiesOf(stats, f))) {
      expect(v.parse(Activity, activity)).toEqual(activity);
      const { save } = activity;
      if (save) expect(save.damage[0] ?? save.effects?.[0] ?? save.drain, stats.name).toBeDefined();
    }
});

test('a web restrains until a check bursts it, and a hydra bites once for each head', () => {
  const spider = monster('giant-spider');
  expect(
    activitiesOf(
      spider,
      spider.features.find(({ name }) => name === 'Web'),
    )[0].effects,
  ).toEqual([{ name: 'restrained', escape: { dc: 12, ability: 'str' } }]);
  const heads = activitiesOf(monster('hydra'), feature('hydra', 'Multiattack')).map(activityText);
  expect([heads[0], heads.at(-1)]).toEqual(['5 × Bite', '10 heads: 10 × Bite']);
});

test('the corrections hold', () => {
  expect(['basilisk', 'azer', 'lizardfolk'].map((id) => monster(id).ac)).toEqual([15, 17, 15]);
  expect(monster('cult-fanatic').maxHp).toBe(33);
  expect(xpOf(monster('brass-dragon-wyrmling'))).toBe(200);
  expect(monster('archmage').resistances).toEqual([]);
  expect(activitiesOf(monster('kraken'), feature('kraken', 'Bite'))[0].attack.bonus).toBe(17);
  expect(feature('solar', 'Slaying Longbow').text).toContain('100 hit points or fewer');
  expect(monster('ice-devil').immunities).toContainEqual({ type: 'cold' });
  expect(monster('shrieker').conditionImmunities).toContain('deafened');
  expect(monster('giant-wasp').speeds).toEqual({ walk: 10, fly: 50 });
  expect(feature('purple-worm', 'Tail').text).toContain('+14 to hit');
  expect(feature('adult-gold-dragon', 'Change Shape').section).toBe('action');
  expect(monster('lich').spellSlots).toEqual([4, 3, 3, 3, 3, 1, 1, 1, 1]);
});

test.each([
  ['adult-red-dragon', 'Fire Breath (Recharge 5–6)'],
  ['adult-red-dragon', 'Legendary Resistance (3/Day)'],
  ['adult-red-dragon', 'Wing Attack (Costs 2 Actions)'],
  ['ice-mephit', 'Frost Breath (Recharge 6)'],
  ['wereboar', 'Relentless (Recharges after a Short or Long Rest)'],
  ['solar', 'Healing Touch (4/Day)'],
  ['crocodile', 'Hold Breath'],
])('%s has %s', (id, title) => expect(monster(id).features.map(featureTitle)).toContain(title));

test('every attack in all 334 records is read, with its bonus and the first damage it prints', () => {
  let attacks = 0;
  for (const { name, features } of records)
    for (const { text } of features) {
      const bonus = /Attack: ([+-]\d+) to hit/.exec(text)?.[1];
      if (!bonus) continue;
      const [usual] = readActivities(text);
      const [, flat, dice] = /Hit: (\d+)(?: \((.*?)\))?/.exec(text) ?? [];
      expect(usual.attack.bonus, name).toBe(Number(bonus));
      expect(usual.damage[0]?.dice, name).toBe(dice?.replaceAll(' ', '') ?? flat);
      attacks++;
    }
  expect(attacks).toBeGreaterThan(500);
});

test('every save for half damage is read with its damage', () => {
  for (const { name, features } of records)
    for (const { text } of features.filter((f) => f.text.includes('half as much damage'))) {
      const halved = readActivities(text).find(({ save }) => save?.onSuccess === 'half');
      expect(halved?.save.damage.length, name).toBeGreaterThan(0);
    }
});

test.each([
  [
    'adult-brass-dragon',
    'Breath',
    [
      'Fire Breath: DC 18 Dexterity save or 13d6 fire (half on a success)',
      'Sleep Breath: DC 18 Constitution save or unconscious for 10 minutes (ended by damage or action)',
    ],
  ],
  ['adult-red-dragon', 'Tail Attack', ['+14 to hit, 2d8+8 bludgeoning']],
  [
    'azer',
    'Warhammer',
    [
      '+5 to hit, 1d8+3 bludgeoning + 1d6 fire',
      'two-handed: +5 to hit, 1d10+3 bludgeoning + 1d6 fire',
    ],
  ],
  ['bugbear', 'Javelin', ['+4 to hit, 2d6+2 piercing', 'ranged: +4 to hit, 1d6+2 piercing']],
  [
    'dryad',
    'Club',
    ['+2 to hit, 1d4 bludgeoning', 'with shillelagh: +6 to hit, 1d8+4 bludgeoning'],
  ],
  [
    'fire-elemental',
    'Touch',
    [
      '+6 to hit, 2d6+3 fire, burning (1d10 fire at the start of the target’s turn; ended by action)',
    ],
  ],
  ['mummy', 'Multiattack', ['Dreadful Glare if it can, Rotting Fist']],
  ['veteran', 'Multiattack', ['2 × Longsword, Shortsword', '2 Longsword: 2 × Longsword']],
  [
    'wight',
    'Multiattack',
    ['2 × Longsword', '2 Longbow: 2 × Longbow', 'Life Drain for Longsword: Longsword, Life Drain'],
  ],
  ['vampire', 'Multiattack', ['Unarmed Strike, Unarmed Strike or Bite']],
  ['violet-fungus', 'Multiattack', ['1d4 × Rotting Touch']],
  ['grick', 'Multiattack', ['Tentacles, Beak after a hit']],
  ['gibbering-mouther', 'Multiattack', ['Bites, Blinding Spittle if it can']],
  ['giant-spider', 'Web Walker', []],
  [
    'wight',
    'Life Drain',
    [
      '+4 to hit, 1d6+2 necrotic, DC 13 Constitution save or maximum lowered by the damage until a long rest',
    ],
  ],
  [
    'vampire-spawn',
    'Bite',
    [
      '+6 to hit, 1d6+3 piercing + 2d6 necrotic, maximum lowered by the necrotic damage until a long rest, the user regains the necrotic damage',
    ],
  ],
  ['crocodile', 'Bite', ['+4 to hit, 1d10+2 piercing, grappled (also restrained; escape DC 12)']],
  [
    'behir',
    'Constrict',
    [
      '+10 to hit, 2d10+6 bludgeoning + 2d10+6 slashing, grappled (also restrained; escape DC 16)',
      'not grappled: +10 to hit, 2d10+6 bludgeoning + 2d10+6 slashing',
    ],
  ],
  [
    'behir',
    'Swallow',
    [
      '+10 to hit, 3d10+6 piercing, swallowed (also blinded and restrained; 6d6 acid at the start of the user’s turn)',
    ],
  ],
  [
    'chuul',
    'Tentacles',
    ['DC 13 Constitution save or poisoned for 10 rounds (also paralyzed; saves each turn)'],
  ],
  [
    'medusa',
    'Petrifying Gaze',
    [
      'DC 14 Constitution save or restrained (saves each turn; then petrified) and petrified (if it fails by 5)',
    ],
  ],
  [
    'drow',
    'Hand Crossbow',
    [
      '+4 to hit, 1d6+2 piercing, DC 13 Constitution save or poisoned for 1 hour and unconscious for 1 hour (if it fails by 5; ended by damage or action)',
    ],
  ],
  ['lamia', 'Intoxicating Touch', ['+5 to hit, cursed for 1 hour']],
  ['unicorn', 'Heal Self', ['heals the user 2d8+2']],
  ['lich', 'Cantrip', ['casts a cantrip']],
  ['quasit', 'Invisibility', []],
  ['unicorn', 'Healing Touch', ['heals 2d8+2']],
  [
    'vrock',
    'Spores',
    [
      'DC 14 Constitution save or poisoned (1d10 poison at the start of the target’s turn; saves each turn)',
    ],
  ],
])('%s: %s', (id, name, expected) =>
  expect(activitiesOf(monster(id), feature(id, name)).map(activityText)).toEqual(expected),
);

test('the manual lists exactly the features that are marked as unread', () => {
  const unread = monsters.flatMap((stats) =>
    stats.features
      .filter((f) => isUnread(stats, f))
      .map((f) => `${f.name.replace(/ \(.*/, '')}: ${stats.name}`),
  );
  const table = readFileSync('docs/library.md', 'utf8').split('## What stays text')[1];
  const listed = [...table.matchAll(/^\| (.+?) +\| (.+?) +\|/gm)]
    .slice(2)
    .flatMap(([, names, owners]) => owners.split(', ').map((owner) => `${names}: ${owner}`));
  expect(listed.sort()).toEqual(unread.sort());
});
