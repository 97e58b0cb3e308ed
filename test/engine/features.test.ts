import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { activitiesOf } from '@shared/prose/activities/read-activities';
import { Campaign } from '@shared/schema/campaign';
import { bestiary } from '../../electron/library/bestiary';
import { Game, seededDice } from './game';

/** Mira has AC 16 and 200 HP, and acts after the monsters. */
function against(...ids) {
  const game = new Game({ effectAndDuration: false }).add('Mira', { maxHp: 200 });
  for (const id of ids)
    game.run({ type: 'addCreatures', stats: bestiary.get(`srd.${id}`), initiative: 20 });
  return game.fight({ Mira: 10 });
}
const lost = (game) => 200 - game.get('Mira').hp;
const dragon = 'Adult Red Dragon';
const place = { locationId: 'eye', side: 'left' };

test('every action of every SRD monster can be played', () => {
  let played = 0;
  for (const stats of bestiary.values()) {
    const game = new Game({ characterSaves: 'app' }).add('Mira', { maxHp: 900 });
    game.spareDice = seededDice(played);
    game.run({ type: 'addCreatures', stats, initiative: -99 });
    const start = game.run({ type: 'startFight' }).campaign;
    for (const [index, feature] of stats.features.entries())
      for (const choice of activitiesOf(stats, feature).keys()) {
        game.campaign = start;
        const targetIds = [game.id('Mira')];
        game.on(stats.name, 'useFeature', { index, choice, targetIds, roll: { die: 20 } });
        expect(v.is(Campaign.entries.results, game.campaign.results), feature.text).toBe(true);
        played++;
      }
  }
  expect(played).toBeGreaterThan(600);
});

describe('attacks', () => {
  test.each([
    ['meets the AC', {}, [12, 3], 5],
    ['falls short', {}, [11], 0],
    ['a 20 rolls the dice twice', {}, [20, 3, 4], 9],
    ['a 1 always misses', { roll: { die: 1, bonus: '30' } }, [], 0],
    ['a called shot loses proficiency', { calledShot: place }, [13], 0],
    ['typed from real dice', { roll: { total: 16 }, amounts: [7] }, [], 7],
  ])('%s', (_, fields, faces, damage) => {
    const game = against('goblin');
    game.use('Goblin', 'Scimitar', ['Mira'], fields, faces);
    expect(lost(game)).toBe(damage);
  });

  test.each([
    ['prone', 'Scimitar', [2, 12, 3], 5],
    ['prone', 'Shortbow', [2, 12], 0],
    ['paralyzed', 'Scimitar', [2, 12, 3, 3], 8],
    ['paralyzed', 'Shortbow', [2, 12, 3], 5],
  ])('a %s target and a %s', (condition, weapon, faces, damage) => {
    const game = against('goblin').afflict('Mira', condition);
    game.use('Goblin', weapon, ['Mira'], {}, faces);
    expect(lost(game)).toBe(damage);
  });

  test('one called shot a turn, hit or miss', () => {
    const game = against('goblin');
    const aim = (faces) => game.use('Goblin', 'Scimitar', ['Mira'], { calledShot: place }, faces);
    aim([2]);
    expect(aim).toThrow('already called a shot');
    game.next();
    aim([14, 1]);
    expect(lost(game)).toBe(3);
  });

  test('injuries reach both sides of the roll', () => {
    const game = against('goblin');
    game.run({ type: 'setRules', rules: { effectAndDuration: true } });
    game.injure('Mira', 'armor', 4, 2).injure('Goblin', 'arm', 3, 2);
    game.use('Goblin', 'Scimitar', ['Mira'], {}, [19, 7, 1]);
    expect(lost(game)).toBe(3);
    expect(() => game.use('Goblin', 'Scimitar', ['Mira'])).toThrow('only one attack a turn');
  });

  test.each([
    ['goblin', 'Goblin', 'Scimitar', 5],
    ['iron-golem', 'Iron Golem', 'Slam', 10],
  ])('resistance to nonmagical attacks, and a %s', (id, name, weapon, damage) => {
    const game = against(id, 'vrock');
    const { hp } = game.get('Vrock');
    game.use(name, weapon, ['Vrock'], { roll: { total: 30 }, amounts: [10] });
    expect(hp - game.get('Vrock').hp).toBe(damage);
  });

  test.each([
    ['fails', (game) => game.answer({ total: 1 }), 15],
    ['passes', (game) => game.answer({ total: 20 }), 10],
    [
      'is skipped',
      (game) => game.run({ type: 'skipQuestion', questionId: game.questions[0].id }),
      5,
    ],
  ])('a bite lands in full when the save against its poison %s', (_, save, damage) => {
    const game = against('giant-spider');
    game.use('Giant Spider', 'Bite', ['Mira'], { roll: { total: 30 }, amounts: [5, 10] });
    save(game);
    expect(lost(game)).toBe(damage);
  });

  test('dice by the target’s level: the worst row that fits', () => {
    const text = 'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 1 piercing damage.';
    const levelDice = [
      { level: 'bloodied', dice: '1d4' },
      { level: 'wounded', dice: '2d4' },
      { level: 'critical', dice: '3d4' },
    ];
    const game = against().add(
      'Shark',
      { features: [{ section: 'action', name: 'Bite', text, levelDice }] },
      { initiative: 1 },
    );
    game.edit('Mira', { hp: 100 }).use('Shark', 'Bite', ['Mira'], {}, [19, 4, 4]);
    expect(lost(game)).toBe(109);
  });
});

describe('limited uses', () => {
  test('a breath is rolled once for all, and recharges on its owner’s turn', () => {
    const game = against('adult-red-dragon', 'ogre');
    game.use(dragon, 'Fire Breath', ['Mira', 'Ogre'], { amounts: [41] }, [2]);
    game.answer({ total: 21 });
    expect([lost(game), game.get('Ogre').hp]).toEqual([20, 18]);
    const roundEndingWith = (face) => [[], [], [face]].forEach((faces) => game.next(faces));
    roundEndingWith(4);
    expect(() => game.use(dragon, 'Fire Breath')).toThrow('has not recharged');
    roundEndingWith(5);
    expect(game.get(dragon).spent.features).toEqual([]);
  });

  test('a breath is back after a minute out of the fight', () => {
    const game = against('adult-red-dragon');
    game.use(dragon, 'Fire Breath');
    game.run({ type: 'endFight' });
    game.run({ type: 'passTime', span: 'minutes', count: 1 });
    expect(game.get(dragon).spent.features).toEqual([]);
  });

  test('legendary actions cost what they say, and return as its turn starts', () => {
    const game = against('adult-red-dragon');
    game.next();
    game.use(dragon, 'Wing Attack');
    expect(() => game.use(dragon, 'Wing Attack')).toThrow('too few legendary actions');
    game.use(dragon, 'Tail Attack', ['Mira'], {}, [10, 1, 1]);
    game.next();
    expect([lost(game), game.get(dragon).spent.legendaryActions]).toEqual([10, 0]);
  });

  test.each([
    ['taken', (game) => game.answer(), 10, 1],
    ['declined', (game) => game.answer({ accept: false }), 20, 0],
    [
      'skipped',
      (game) => game.run({ type: 'skipQuestion', questionId: game.questions[0].id }),
      20,
      0,
    ],
  ])('Legendary Resistance is offered on a failed save, and %s', (_, reply, damage, used) => {
    const game = against('adult-red-dragon');
    game.hit(dragon, 20, { type: 'cold', save: { ability: 'dex', dc: 15 } }, [1]);
    reply(game);
    const { hp, stats, spent } = game.get(dragon);
    expect([stats.maxHp - hp, spent.features.length]).toEqual([damage, used]);
  });
});
