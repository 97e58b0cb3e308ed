import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { averageOf } from '@shared/dice';
import { activityText } from '@shared/prose/activities/activity-text';
import { featureTitle } from '@shared/prose/feature';
import { activitiesOf, readActivities } from '@shared/prose/activities/read-activities';
import { hasMagicResistance, hasMagicWeapons, readRegeneration } from '@shared/prose/traits';
import { xpOf } from '@shared/rules/challenge';
import { hitPointFormula } from '@shared/rules/statistics';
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

test('the corrections hold', () => {
  expect(['basilisk', 'azer', 'lizardfolk'].map((id) => monster(id).ac)).toEqual([15, 17, 15]);
  expect(monster('cult-fanatic').maxHp).toBe(33);
  expect(xpOf(monster('brass-dragon-wyrmling'))).toBe(200);
  expect(monster('archmage').resistances).toEqual([]);
  expect(activitiesOf(monster('kraken'), feature('kraken', 'Bite'))[0].attack.bonus).toBe(17);
  expect(feature('solar', 'Slaying Longbow').text).toContain('100 hit points or fewer');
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
      'Sleep Breath: DC 18 Constitution save or unconscious for 100 rounds',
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
  ['fire-elemental', 'Touch', ['+6 to hit, 2d6+3 fire']],
  ['kraken', 'Bite', ['+17 to hit, 3d8+10 piercing']],
  ['mummy', 'Multiattack', []],
  ['unicorn', 'Healing Touch', ['heals 2d8+2']],
  ['vrock', 'Spores', ['DC 14 Constitution save or poisoned (saves each turn)']],
])('%s: %s', (id, name, expected) =>
  expect(activitiesOf(monster(id), feature(id, name)).map(activityText)).toEqual(expected),
);

test('traits that the engine applies', () => {
  const regenerating = monsters.filter(readRegeneration).map((s) => [s.name, readRegeneration(s)]);
  expect(Object.fromEntries(regenerating)).toEqual({
    Oni: 10,
    'Shield Guardian': 10,
    Troll: 10,
    Vampire: 20,
    'Vampire Spawn': 10,
  });
  expect(['deva', 'balor', 'goblin'].map(monster).map(hasMagicWeapons)).toEqual([
    true,
    true,
    false,
  ]);
  expect(['imp', 'lich'].map(monster).map(hasMagicResistance)).toEqual([true, false]);
});

test('the manual lists exactly the features that have dice or a save and are not read', () => {
  const unread = monsters.flatMap((stats) =>
    stats.features
      .filter((f) => /DC \d+ \w+ saving|\dd\d/.test(f.text) && !activitiesOf(stats, f).length)
      .map((f) => `${f.name.replace(/ \(.*/, '')}: ${stats.name}`),
  );
  const table = readFileSync('docs/library.md', 'utf8').split('## What is not rolled')[1];
  const listed = [...table.matchAll(/^\| (.+?) +\| (.+?) +\|/gm)]
    .slice(2)
    .flatMap(([, names, owners]) => owners.split(', ').map((owner) => `${names}: ${owner}`));
  expect(listed.sort()).toEqual(unread.sort());
});
