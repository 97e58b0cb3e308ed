import { neverHeals, prognosisOf } from '@shared/rules/injuries/prognosis';
import { woundOdds } from '@shared/rules/injuries/wound-odds';
import { describe, expect, test } from 'vitest';
import { play } from '../../electron/engine/core/play';
import { Game, seededDice } from '../engine/game';

const rolledByTheApp = { characterSaves: 'app', characterDice: 'app' };
const place = { locationId: 'general' };

/** Four standard errors, so that a right answer passes for any seed and a wrong one does not. */
function expectAgreement(count, trials, chance, what) {
  const error = 4 * Math.sqrt(Math.max(0, chance * (1 - chance)) / trials);
  const slack = chance === 0 ? 0 : 1 / trials;
  expect(Math.abs(count / trials - chance), what).toBeLessThanOrEqual(error + slack);
}

describe('the odds of a wound', () => {
  const mage = (rules = {}, die = 6) =>
    new Game({ ...rolledByTheApp, ...rules }).add('Ilse', {
      hitDice: [{ count: 5, die }],
      abilities: { con: 12 },
    });
  const oddsOf = (game, severity) => woundOdds(game.campaign, game.get('Ilse'), severity);

  test('a d6 character with a +1 save has about a 12% chance of a hopeless wound from Severity 4', () => {
    const { severities, hopeless } = oddsOf(mage(), 4);
    const q = 5 / 6;
    const exact = [q ** 4, (4 * q ** 5) / 6, (14 * q ** 6) / 36];
    exact.forEach((chance, ones) =>
      expect(severities[ones]).toEqual({ severity: 4 + ones, chance: expect.closeTo(chance, 12) }),
    );
    expect(hopeless).toBeCloseTo(1 - exact[0] - exact[1] - exact[2], 12);
    expect(hopeless).toBeCloseTo(0.12, 2);
  });

  test('no wound is hopeless when a natural 20 always recovers', () => {
    expect(oddsOf(mage({ natural20: true }), 5).hopeless).toBe(0);
  });

  test('every wound is hopeless when the starting Severity is', () => {
    expect(oddsOf(mage(), 7).hopeless).toBe(1);
  });

  test.each(['reroll-and-add', 'add'])('the chances add up to 1 for every die (%s)', (explode) => {
    for (const die of [4, 6, 8, 10, 12, 20])
      for (let severity = 1; severity <= 5; severity++) {
        const { severities } = oddsOf(mage({ explode }, die), severity);
        expect(severities.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 8);
      }
  });

  test.each([
    ['reroll-and-add', 4],
    ['reroll-and-add', 6],
    ['add', 4],
  ])('they agree with the engine (%s, d%i)', (explode, die) => {
    const game = mage({ explode }, die);
    game.on('Ilse', 'editCreature', { changes: { hp: 20 } });
    const id = game.id('Ilse');
    const parts = [{ amount: 20, type: null }];
    const hit = { type: 'hit', parts, crit: true, place, targets: [{ id }] };
    const dice = seededDice(die);
    const trials = 4000;
    const wounded = Array.from(
      { length: trials },
      () => play(game.campaign, hit, dice).campaign.creatures[id].injuries[0].severity,
    );
    const { severities, hopeless } = oddsOf(game, 4);
    for (const { severity, chance } of severities.slice(0, 8))
      expectAgreement(wounded.filter((s) => s === severity).length, trials, chance, `${severity}`);
    expectAgreement(
      wounded.filter((severity) => severity > 6).length,
      trials,
      hopeless,
      'hopeless',
    );
  });
});

describe('the prognosis', () => {
  function patient({
    severity,
    duration,
    run = 0,
    save = 2,
    rules = {},
    changes = {},
    rib = false,
  }) {
    const game = new Game({ ...rolledByTheApp, chart: rib, ...rules });
    game.add('Bran', { saves: { con: save } });
    game.on('Bran', 'addInjury', { place, severity, duration });
    game.on('Bran', 'editInjury', { injuryId: game.get('Bran').injuries[0].id, changes: { run } });
    game.on('Bran', 'editCreature', { changes });
    if (rib) game.on('Bran', 'addTableInjury', { tableId: 'chart', rowId: 'rib', worse: false });
    const bran = game.get('Bran');
    const about = { campaign: game.campaign, creature: bran, injury: bran.injuries[0] };
    return { game, wound: about, prognosis: prognosisOf(about), never: neverHeals(about) };
  }

  test('a scratch needs one success of three', () => {
    const { prognosis } = patient({ severity: 1, duration: 1 });
    expect(prognosis.rounds).toBeCloseTo(1 - 0.65 ** 3, 12);
    expect(prognosis.hour).toBeCloseTo(1, 9);
  });

  test('the night’s save needs a success and a high enough d4', () => {
    const { prognosis } = patient({ severity: 3, duration: 3 });
    expect(prognosis).toMatchObject({ rounds: 0, hour: 0, night: expect.closeTo(0.25 * 0.5, 12) });
  });

  test('days of downtime already done bring a fifth weekly save into the month', () => {
    const month = (downtimeDays) =>
      patient({ severity: 1, duration: 4, changes: { downtimeDays } }).prognosis.month;
    expect(month(4)).toBeCloseTo(1 - 0.65 ** 4, 12);
    expect(month(5)).toBeCloseTo(1 - 0.65 ** 5, 12);
  });

  test('an impossible save is never passed, unless a natural 20 recovers', () => {
    const wound = { severity: 6, duration: 1, save: 0 };
    const { never, prognosis } = patient(wound);
    expect(never).toBe(true);
    expect(Object.values(prognosis)).toEqual([0, 0, 0, 0, 0]);
    expect(patient({ ...wound, rules: { natural20: true } }).never).toBe(false);
  });

  const tired = { rules: { edition: '2024' }, changes: { exhaustion: 3 } };

  test('a save that only exhaustion puts out of reach is not hopeless', () => {
    const { never, prognosis } = patient({ severity: 3, duration: 1, ...tired });
    expect([never, prognosis.hour, prognosis.week > 0.5]).toEqual([false, 0, true]);
  });

  const selfHindering = {
    locations: [
      {
        id: 'general',
        name: 'General',
        sided: false,
        part: 'body',
        effects: [
          {
            id: 'ill',
            tier: 3,
            text: 'Ill',
            modifiers: [{ kind: 'add', on: 'saves', value: -6 }],
          },
        ],
      },
    ],
  };
  const pass = (span, count) => [{ type: 'passTime', span, count }];
  const commands = {
    rounds: [{ type: 'startFight' }, ...Array(3).fill({ type: 'nextTurn' })],
    hour: pass('minutes', 60),
    night: pass('longRest', 1),
    week: pass('downtime', 7),
    month: pass('downtime', 30),
  };

  test.each([
    ['fresh', { severity: 4, duration: 1, save: 5 }],
    ['grave', { severity: 8, duration: 2, save: 9 }],
    ['with a cracked rib', { severity: 4, duration: 3, save: 7, rib: true }],
    ['mid-run', { severity: 3, duration: 6, run: 2, save: 11, changes: { downtimeDays: 5 } }],
    ['exhausted', { severity: 3, duration: 2, ...tired }],
    ['on natural 20s', { severity: 7, duration: 2, save: 0, rules: { natural20: true } }],
    ['hindering its own saves', { severity: 5, duration: 3, save: 12, rules: selfHindering }],
  ])(
    'it agrees with the engine: %s',
    (_name, wound) => {
      const { game, prognosis } = patient(wound);
      const id = game.id('Bran');
      const dice = seededDice(wound.severity);
      for (const [horizon, script] of Object.entries(commands)) {
        const trials = horizon === 'month' ? 300 : 600;
        let gone = 0;
        for (let trial = 0; trial < trials; trial++) {
          const end = script.reduce((now, each) => play(now, each, dice).campaign, game.campaign);
          if (end.creatures[id].injuries.length === 0) gone++;
        }
        expectAgreement(gone, trials, prognosis[horizon], horizon);
      }
    },
    120_000,
  );
});
