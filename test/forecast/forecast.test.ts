import { expect, test } from 'vitest';
import { hitDieByClass } from '@shared/tables/classes';
import { play } from '../../electron/engine/core/play';
import { Fight } from '../../electron/forecast/play/fight';
import { Game as ForecastGame } from '../../electron/forecast/play/game';
import { MoveBook } from '../../electron/forecast/tactics/moves';
import { bestiary } from '../../electron/library/bestiary';
import { sampleCampaign } from '../../electron/sample/sample-campaign';
import { frozen, Game, seededDice } from '../engine/game';
import { classed } from '../engine/party';
import { addMonsters, forecastOf, outlooksOf, planOf, played, veteransAndOrcs } from './odds';

function partyOf(level, rules = {}) {
  const game = new Game(rules);
  for (const name of ['Fighter', 'Cleric', 'Rogue', 'Wizard'])
    game.add(name, classed(name, level, { maxHp: 8 * level }));
  return game;
}

/** Checks each command against `play`, which copies, logs and may be undone. */
class CheckedGame extends ForecastGame {
  constructor(campaign, seed) {
    const [dice, rolled] = [seededDice(seed), []];
    super(frozen(campaign), (sides) => (rolled.push(dice(sides)), rolled.at(-1)));
    Object.assign(this, { twin: campaign, rolled });
  }

  play(command) {
    super.play(command);
    const dice = (sides) => {
      // The stand-in's own dice, for a target or a place, come before the command's.
      expect(this.rolled[0]).toBeLessThanOrEqual(sides);
      return this.rolled.shift();
    };
    this.twin = play(frozen(this.twin), command, dice).campaign;
    expect(this.rolled).toEqual([]);
  }
}

test.each([
  ['orc', 8],
  ['troll', 2],
  ['mage', 2],
  ['wight', 4],
  ['vampire', 1],
  ['adult-red-dragon', 1],
])('a simulated fight against %s ends as it does at the table', async (id, count) => {
  const { job } = await planOf(addMonsters(partyOf(8, { chart: true }), id, count), 1);
  const [{ campaign, spells }] = job.lineUps;
  for (const seed of [1, 2, 3]) {
    const game = new CheckedGame(campaign, seed);
    const check = game.play.bind(game);
    // What the stand-in rolled for itself is not the engine's.
    game.play = (command) => ((game.rolled.length = 0), check(command));
    new Fight(game, new MoveBook(spells), 'spread').play();
    expect(game.campaign.creatures).toEqual(game.twin.creatures);
    expect(game.campaign.history).toEqual(game.twin.history);
  }
});

const ids = [...bestiary.keys()];
const harmless = ['srd.frog', 'srd.sea-horse', 'srd.shrieker'];

test.each([0, 1, 2, 3])('every SRD monster can be fought, quarter %i', async (quarter) => {
  const rules = { edition: quarter % 2 ? '2024' : '2014', chart: true };
  for (const id of ids.filter((_, at) => at % 4 === quarter)) {
    const level = Math.max(1, Math.min(20, Math.ceil(bestiary.get(id).cr)));
    const game = addMonsters(partyOf(level, rules), id.slice(4), 2);
    const { assumptions } = await forecastOf(game, 1, { fire: 'spread' });
    const idle = assumptions.some((text) => text.includes('no attack'));
    expect(idle, id).toBe(harmless.includes(id));
  }
});

test('one seed gives one answer, in whatever order the runs are played', async () => {
  const game = veteransAndOrcs();
  const backwards = Array.from({ length: 60 }, (_, at) => 59 - at);
  const answer = await forecastOf(game, 60, { seed: '7' });
  expect(played(await planOf(game, 60, { seed: '7' }), backwards)).toEqual(answer);
  expect(await forecastOf(game, 60, { seed: '8' })).not.toEqual(answer);
});

test('the party fights as it stands, and an old wound is not counted as a new one', async () => {
  const game = addMonsters(new Game().add('Hero', { ac: 40 }), 'shrieker');
  game.injure('Hero', 'leg', 9, 9);
  const [hero] = (await forecastOf(game, 20)).characters;
  expect(hero).toMatchObject({ injured: 0, overAWeek: 0, forGood: 0 });
  addMonsters(game.edit('Hero', { hp: 0 }), 'orc');
  expect(await forecastOf(game, 20)).toMatchObject({ characters: [{ falls: 1 }] });
});

test.each([...hitDieByClass.keys()])('a %s with no attacks gets typical ones', async (name) => {
  for (const level of [1, 5, 20]) {
    const game = addMonsters(
      new Game().add('Hero', classed(name, level, { maxHp: 200 })),
      'goblin',
    );
    const { partyWins, characters, assumptions } = await forecastOf(game, 10);
    expect([partyWins, characters[0].assumed]).toEqual([1, true]);
    expect(assumptions).toEqual([expect.stringMatching(/^Hero is assumed to have \w/)]);
  }
});

test('what a class gives is assumed only where the sheet is silent', async () => {
  const { assumptions } = await forecastOf({ campaign: frozen(sampleCampaign()) }, 5);
  expect(assumptions).toEqual([
    'Brannoch is assumed to have 2 attacks a turn.',
    'Mira is assumed to have sacred flame, healing word, guiding bolt, spiritual weapon.',
    'Tamsin is assumed to have Sneak Attack (3d6).',
  ]);
  expect((await forecastOf(veteransAndOrcs(), 1)).assumptions).toEqual([]);
});

test('it refuses an encounter with one side missing, or one that is over', async () => {
  await expect(forecastOf(partyOf(1), 1)).rejects.toThrow('has no foes in it');
  await expect(forecastOf(addMonsters(new Game(), 'orc'), 1)).rejects.toThrow('no characters');
  const won = partyOf(1).add('Orc', { kind: 'monster' });
  won.run({ type: 'kill', creatureId: won.get('Orc').id });
  await expect(forecastOf(won, 1)).rejects.toThrow(/No foe in .* is standing/);
  const game = veteransAndOrcs();
  game.spareDice = seededDice(1);
  game.run({ type: 'startFight' });
  game.run({ type: 'endFight' });
  await expect(forecastOf(game, 1)).rejects.toThrow('has ended. Copy it');
  // A campaign may be made of fights like one that is over.
  expect((await outlooksOf(game, 5, {}))[0].wins).toBeGreaterThan(0.5);
});

test('two sets of rules meet the same dice, and wounds add up over sessions', async () => {
  const game = addMonsters(partyOf(3, { chart: true, alternateDeath: true }), 'ogre', 2);
  const schedule = { sessions: 4, fightsEach: 1, restDays: 1 };
  const [own, twin] = await outlooksOf(game, 30, schedule, { announce: true });
  expect(twin).toEqual(own);
  expect(own.wounds[3].mean).toBeGreaterThan(own.wounds[0].mean);
  const off = { chart: false, effectAndDuration: false };
  const [, without] = await outlooksOf(game, 30, schedule, off);
  expect(without).toMatchObject({ someoneMaimed: 0, wounds: Array(4).fill({ mean: 0 }) });
});
