// Fights whose odds can be worked out on paper.
import { describe, expect, test } from 'vitest';
import { neverHeals, prognosisOf } from '@shared/rules/injuries/prognosis';
import { Game, statBlock } from '../engine/game';
import { forecastOf, outlooksOf } from './odds';

const runs = 4000;

/** Within three and a half standard errors. The dice are seeded, so this never wavers. */
const expectChance = (found, exact, of = runs) =>
  expect(Math.abs(found - exact)).toBeLessThanOrEqual(3.5 * Math.sqrt((exact * (1 - exact)) / of));

const action = (name, activity, more = {}) => ({
  section: 'action',
  name,
  text: '',
  activities: [{ label: '', damage: [], ...activity }],
  ...more,
});
const damage = (dice) => [{ dice: String(dice), type: 'force' }];
const blade = (bonus, dice) =>
  action('Blade', { attack: { bonus, reach: 'melee', spell: false }, damage: damage(dice) });
/** It needs no roll. */
const zap = (dice, more?) => action('Zap', { damage: damage(dice) }, more);

const noInjuries = { effectAndDuration: false };

function duel(hero, foe, rules = noInjuries, [first, second] = [20, 10]) {
  return new Game(rules)
    .add('Hero', { ac: 11, ...hero }, { initiative: first })
    .add('Foe', { kind: 'monster', ac: 11, ...foe }, { initiative: second });
}

/** The chance to die of death saves, from so many successes and failures. */
function deathChance(passed = 0, failed = 0) {
  if (failed >= 3 || passed >= 3) return Number(failed >= 3);
  const next = (more, worse) => deathChance(passed + more, failed + worse);
  return 0.5 * next(1, 0) + 0.4 * next(0, 1) + 0.05 * next(0, 2);
}

describe('a duel in which the first hit wins', () => {
  // The hero hits on 11 or more, and the foe on 16.
  const [hero, foe] = [
    { maxHp: 10, features: [blade(0, 10)] },
    { maxHp: 10, features: [blade(-5, 10)] },
  ];
  const decided = 1 - 0.5 * 0.75;

  test('has the odds, length and deaths that its series sum to', async () => {
    const { partyWins, rounds, characters } = await forecastOf(duel(hero, foe), runs);
    expectChance(partyWins, 0.5 / decided);
    expect(rounds).toBeCloseTo(1 / decided, 1);
    expect(characters[0].falls).toBeCloseTo(1 - partyWins, 10);
    expectChance(characters[0].dies, (1 - 0.5 / decided) * deathChance());
    expect(characters[0]).toMatchObject({ name: 'Hero', injured: 0, assumed: false });
  });

  test('keeps a typed initiative', async () => {
    const { partyWins } = await forecastOf(duel(hero, foe, noInjuries, [1, 30]), runs);
    expectChance(partyWins, (0.75 * 0.5) / decided);
  });

  test('rolls one that was not typed', async () => {
    const game = duel(hero, foe);
    for (const name of ['Hero', 'Foe']) game.on(name, 'setInitiative', { initiative: null });
    // The hero is listed first, and so wins ties.
    const first = 210 / 400;
    const { partyWins } = await forecastOf(game, runs);
    expectChance(partyWins, (first * 0.5 + (1 - first) * 0.375) / decided);
  });

  test('counts both attacks of a Multiattack', async () => {
    const twice = action('Multiattack', { sequence: [{ name: 'Blade', count: 2 }] });
    const game = duel({ ...hero, features: [twice, ...hero.features] }, foe);
    expectChance((await forecastOf(game, runs)).partyWins, 0.75 / (1 - 0.25 * 0.75));
  });
});

test('a fight with rolled damage and critical hits agrees with its Markov chain', async () => {
  const sums = (sides, count) =>
    count ? sums(sides, count - 1).flatMap((sum) => faces(sides).map((face) => sum + face)) : [0];
  const faces = (sides) => Array.from({ length: sides }, (_, at) => at + 1);
  const blows = (hits, sides) => [
    ...sums(sides, 1).map((amount) => [amount, (hits - 0.05) / sides]),
    ...sums(sides, 2).map((amount) => [amount, 0.05 / sides ** 2]),
  ];
  const known = new Map();
  /** As the hero's turn begins. A round in which both miss changes nothing. */
  function wins(hero, foe) {
    if (hero <= 0) return 0;
    if (!known.has(`${hero} ${foe}`)) {
      let sum = 0;
      for (const [dealt, chance] of [[0, 0.3], ...blows(0.7, 6)])
        for (const [taken, also] of [[0, 0.45], ...blows(0.55, 8)])
          if (dealt + taken)
            sum += chance * also * (dealt >= foe ? 1 : wins(hero - taken, foe - dealt));
      known.set(`${hero} ${foe}`, sum / (1 - 0.3 * 0.45));
    }
    return known.get(`${hero} ${foe}`);
  }
  const game = duel(
    { maxHp: 14, features: [blade(4, '1d6')] },
    { maxHp: 13, features: [blade(1, '1d8')] },
  );
  expectChance((await forecastOf(game, runs)).partyWins, wins(14, 13));
});

test('a spell is cast for as long as the slots last', async () => {
  const spells = { section: 'trait', name: 'Spellcasting', text: '1st level: magic missile' };
  const game = duel(
    { maxHp: 30, spellSlots: [1], features: [spells] },
    { maxHp: 12, features: [zap(10)] },
  );
  // 3d4 + 3 comes to 12 or more in 20 of 64 ways.
  expectChance((await forecastOf(game, runs)).partyWins, 20 / 64);
});

test('a healer raises a fallen friend, who then wins the fight', async () => {
  const mend = action('Mend', { heal: '5' }, { section: 'bonus' });
  const game = (features) =>
    new Game(noInjuries)
      .add('Foe', { kind: 'monster', maxHp: 50, features: [zap(10)] }, { initiative: 20 })
      .add('Healer', { maxHp: 20, features: [zap(1), ...features] }, { initiative: 15 })
      .add('Hero', { maxHp: 10, features: [zap(50)] }, { initiative: 10 });
  expect(await forecastOf(game([mend]), 50)).toMatchObject({
    partyWins: 1,
    rounds: 1,
    characters: [{ falls: 0 }, { falls: 1, dies: 0 }],
  });
  // Unaided, only a 20 on one of its first two death saves gets it up in time.
  expectChance((await forecastOf(game([]), runs)).partyWins, 1 - 0.95 ** 2);
});

test('focused fire falls on the weakest, and spread fire on anyone', async () => {
  const game = new Game(noInjuries)
    .add('Foe', { kind: 'monster', maxHp: 1, features: [zap(10)] }, { initiative: 20 })
    .add('Stout', { maxHp: 10, features: [zap(1)] }, { initiative: 15 })
    .add('Frail', { maxHp: 9, features: [zap(1)] }, { initiative: 10 });
  const falls = async (fire) =>
    (await forecastOf(game, runs, { fire })).characters.map((each) => each.falls);
  expect(await falls('focused')).toEqual([0, 1]);
  for (const chance of await falls('spread')) expectChance(chance, 0.5);
});

test('a fight that nobody can win is left undecided, and it says why', async () => {
  const game = duel({ features: [zap(5)] }, { immunities: [{ type: 'force' }] });
  expect(await forecastOf(game, 3)).toMatchObject({
    partyWins: 0,
    undecided: 1,
    assumptions: ['Foe has no attack in its stat block, so it deals no damage.'],
  });
});

describe('a wound', () => {
  // One blow of massive damage, and a d4 to roll for it. The foe is dead before the hero's turn.
  const struck = (rules = {}) =>
    new Game({ explode: 'add', ...rules })
      .add('Foe', { kind: 'monster', maxHp: 1, features: [zap(20)] }, { initiative: 20 })
      .add('Friend', { maxHp: 99, features: [zap(1)] }, { initiative: 15 })
      .add(
        'Hero',
        { hitDice: [{ count: 9, die: 4 }], abilities: { con: 6 }, features: [zap(1)] },
        { initiative: 10 },
      );

  /** Sums a figure of the prognosis over the number of 1s that the injury die may show. */
  function overWounds(figure, rules?) {
    let sum = 0;
    for (let ones = 0; ones < 14; ones++) {
      const game = struck(rules).injure('Hero', 'leg', 1 + ones, 1 + ones);
      const creature = game.get('Hero');
      const wound = { campaign: game.campaign, creature, injury: creature.injuries[0] };
      sum += 0.75 * 0.25 ** ones * figure(wound);
    }
    return sum;
  }

  test('lasts over a week, or for good, as often as the prognosis says', async () => {
    const [friend, hero] = (await forecastOf(struck(), runs)).characters;
    expect([friend.injured, hero.injured]).toEqual([0, 1]);
    expectChance(
      hero.overAWeek,
      overWounds((wound) => 1 - prognosisOf(wound).week),
    );
    expectChance(hero.forGood, overWounds(neverHeals));
  });

  test('is carried through a month as the prognosis says, under each set of rules', async () => {
    const changes = { natural20: true };
    const outlooks = await outlooksOf(struck(), 1500, { restDays: 30 }, changes);
    const left = (wound) => 1 - prognosisOf(wound).month;
    expectChance(outlooks[0].wounds[0].mean, overWounds(left), 1500);
    expectChance(outlooks[1].wounds[0].mean, overWounds(left, changes), 1500);
    expectChance(outlooks[0].someoneMaimed, overWounds(neverHeals), 1500);
  });

  test('from the Injury Chart stays when Medicine fails, until there is a town', async () => {
    const game = new Game({ effectAndDuration: false, chart: true })
      .add('Foe', { kind: 'monster', maxHp: 1, features: [zap(40)] }, { initiative: 20 })
      .add('Friend', { maxHp: 99, features: [zap(1)] }, { initiative: 15 })
      .add('Hero', { features: [zap(1)] }, { initiative: 10 });
    // Five faces of six injure, and a check at +0 fails against DC 15 on 14 of 20.
    const stays = (5 / 6) * 0.7 * (1 - deathChance());
    const hero = (await forecastOf(game, runs)).characters[1];
    expectChance(hero.injured, 5 / 6);
    expectChance(hero.overAWeek, stays);
    expect(hero.forGood).toBe(0);
    const [inTown] = await outlooksOf(game, 200, { town: true });
    expect(inTown.wounds[0].mean).toBe(0);
  });
});

test('the dead are replaced, so each session risks as much as the first', async () => {
  const game = duel({ maxHp: 10 }, { features: [zap(10)] }, noInjuries, [1, 30]);
  const [{ someoneDies, wins }] = await outlooksOf(game, 2000, { sessions: 3 });
  expectChance(someoneDies, 1 - (1 - deathChance()) ** 3, 2000);
  expect(wins).toBe(0);
});

describe('a bigger fight', () => {
  const foe = { kind: 'monster', maxHp: 1, features: [zap(4)] };
  const hero = { maxHp: 10, features: [zap(1)] };

  test('gives each of a folded group its attack', async () => {
    const game = new Game(noInjuries)
      .add('Hero', hero, { initiative: 1 })
      .add('Foe', foe, { count: 3, folded: true, initiative: 20 });
    expect(await forecastOf(game, 5)).toMatchObject({ partyWins: 0, rounds: 1 });
  });

  test.each([
    [5, 5],
    ['word', 2],
  ])('is not over until the wave of %s has come', async (arrives, rounds) => {
    const game = duel(hero, foe).add('Late', foe, { arrives, initiative: 5 });
    expect(await forecastOf(game, 5)).toMatchObject({ partyWins: 1, rounds });
  });

  test('loses its summons with their summoner', async () => {
    const game = duel(hero, foe);
    game.on('Foe', 'concentrate', { on: 'Conjuring' });
    game.on('Foe', 'summon', { stats: statBlock('Brute', { ...foe, maxHp: 99 }), count: 1 });
    game.on('Brute', 'setInitiative', { initiative: 5 });
    expect(await forecastOf(game, 5)).toMatchObject({ partyWins: 1, rounds: 1 });
  });
});

describe('the DM’s own table', () => {
  const row = (from, to, cures) => ({
    id: `r${from}`,
    from,
    to,
    ailment: { name: `Hurt ${from}`, part: 'leg', text: '', modifiers: [], cures },
  });
  const table = {
    id: 't1',
    name: 'Lingering',
    on: true,
    triggers: ['massive'],
    who: 'characters',
    damageTypes: [],
    dice: 'd20',
    rows: [
      row(1, 2, { spells: ['Regenerate'] }),
      row(3, 6, { wait: { count: 10, unit: 'day' } }),
      row(7, 10, { wait: { count: 3, unit: 'day' } }),
      row(11, 20, { magic: true }),
    ],
  };
  const struck = (hero = {}, rows = table.rows) =>
    duel(
      { features: [zap(1)], ...hero },
      { maxHp: 1, features: [zap(20)] },
      { ...noInjuries, tables: [{ ...table, rows }] },
      [1, 30],
    );

  test('leaves wounds as its rows say, and fewer where there is a healer', async () => {
    const [alone] = (await forecastOf(struck(), runs)).characters;
    expect(alone.injured).toBe(1);
    expectChance(alone.overAWeek, 16 / 20);
    expectChance(alone.forGood, 2 / 20);
    const spells = { section: 'trait', name: 'Spellcasting', text: '1st level: cure wounds' };
    const healer = struck({ spellSlots: [1], features: [zap(1), spells] });
    expectChance((await forecastOf(healer, runs)).characters[0].overAWeek, 6 / 20);
  });

  test.each([
    [{ spells: ['Lesser Restoration'] }, 0, 0],
    [{ spellLevel: 5 }, 0, 0],
    [{ spellLevel: 6 }, 1, 1],
    [{ wait: { count: 400, unit: 'day' } }, 0, 1],
  ])('a wound that ends by %j: for good %i, maiming %i', async (cures, forGood, someoneMaimed) => {
    const game = struck({}, [row(1, 20, cures)]);
    expect((await forecastOf(game, 5)).characters).toMatchObject([{ overAWeek: 1, forGood }]);
    expect(await outlooksOf(game, 5, { sessions: 1 })).toMatchObject([{ someoneMaimed }]);
  });

  test('maims over the sessions, unless it is switched off', async () => {
    const changes = { tables: [{ ...table, on: false }] };
    const [on, off] = await outlooksOf(struck(), 1000, { sessions: 3 }, changes);
    expectChance(on.someoneMaimed, 1 - 0.9 ** 3, 1000);
    expect(off.someoneMaimed).toBe(0);
  });
});
