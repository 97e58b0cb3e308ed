import { expect, test } from 'vitest';
import { openQuestions } from '@shared/rules/questions';
import { runningFightOf } from '@shared/rules/roster';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { play } from '../../electron/engine/core/play';
import { bestiary } from '../../electron/library/bestiary';
import { seededDice } from '../engine/game';
import { classed } from '../engine/party';
import { unlessRefused } from '../engine/random-play';
import { StoredGame } from './stored-game';
import { snapshotOf } from './snapshot';

// One table makes a slip and amends it. Another plays it right, by the plain engine. Both have the
// same luck: the nth die for a job, and the answer to a question, depend on nothing else.

const hash = (text) => [...text].reduce((sum, char) => Math.imul(sum, 31) + char.charCodeAt(0), 7);
const isWound = (kind) => ['injuryDice', 'location', 'tableDice'].includes(kind);

function luck(seed) {
  const counts = new Map();
  return (sides, { kind, creatureId, origin }) => {
    // A wound's dice follow the hit to another target, so here they are the same for all.
    if (isWound(kind)) return 1 + seededDice(hash(`${seed} ${origin}`))(sides - 1);
    const job = `${seed} ${origin} ${kind} ${creatureId} ${sides}`;
    counts.set(job, (counts.get(job) ?? 0) + 1);
    return seededDice(hash(`${job} ${counts.get(job)}`))(sides);
  };
}

function answerTo({ id, kind, creatureId, origin }) {
  const roll = seededDice(hash(`${origin} ${kind} ${isWound(kind) || creatureId}`));
  const locationId = ['head', 'armor', 'leg', 'arm'][roll(4) - 1];
  const answer = { die: roll(3) > 1 ? roll(20) : undefined, place: { locationId, side: 'left' } };
  return { type: 'answer', questionId: id, answer };
}

function answerAll(table) {
  for (let open; (open = openQuestions(table.campaign.questions)[0]);) table.run(answerTo(open));
}

function setUp(seed) {
  const game = new StoredGame({ characterDice: seed % 2 ? 'table' : 'app', announce: false });
  game.add('Wren', classed('Rogue', 5, { maxHp: 34 }), { initiative: 20 });
  game.add('Tam', { maxHp: 45 }, { initiative: 12 }).add('Mira', { maxHp: 30 }, { initiative: 5 });
  const monsters = { veteran: 16, wolf: 14, zombie: 9, 'giant-spider': 7, troll: 3 };
  for (const [name, initiative] of Object.entries(monsters))
    game.run({ type: 'addCreatures', stats: bestiary.get(`srd.${name}`), initiative });
  game.run({ type: 'startFight' });
  return game;
}

/** What a DM does in a fight. Each move is a function of the campaign, as a click on a name is. */
function moves(seed, ids) {
  const roll = seededDice(seed);
  const pick = (list) => list[roll(list.length) - 1];
  const hit = () => ({
    type: 'hit',
    parts: [{ amount: roll(32), type: pick([null, 'fire', 'slashing']) }],
    crit: roll(4) === 1,
    ...(roll(4) === 1
      ? { targets: [{ id: pick(ids) }, { id: pick(ids) }], save: { ability: 'dex', dc: 13 } }
      : { targets: [{ id: pick(ids) }] }),
  });
  function later({ creatures }) {
    const [id, other] = [pick(ids), pick(ids)];
    const index = creatures[id]?.stats.features.findIndex(({ section }) => section === 'action');
    const lasts = pick([
      { until: 'rounds', rounds: 1 },
      { until: 'save', ability: 'con', dc: 12 },
    ]);
    const standUp = (campaign) => ({
      type: 'removeCondition',
      creatureId: id,
      conditionId:
        campaign.creatures[id]?.conditions.find(({ name }) => name === 'prone')?.id ?? 'x',
    });
    const condition = { name: pick(['poisoned', 'prone', 'Bless']), sourceId: other, lasts };
    const attack = { type: 'useFeature', creatureId: id, index, targetIds: [other] };
    return pick([
      ...Array(8).fill({ type: 'nextTurn' }),
      ...[attack, attack, attack, hit(), hit(), standUp],
      { type: 'heal', targetIds: [id], amount: '2d4+2' },
      { type: 'addCondition', targetIds: [id], condition },
      roll(2) === 1 ? { type: 'leave', creatureIds: [id] } : standUp,
      roll(5) === 1 ? { type: 'endFight' } : hit(),
    ]);
  }
  /** An attack with real dice, which brings a save with it. */
  function bite({ creatures }) {
    const { id, stats } = Object.values(creatures).find((each) => each.stats.name === 'Wolf');
    const index = stats.features.findIndex(({ name }) => name === 'Bite');
    const rolled = { roll: { die: 19 }, amounts: [roll(32)] };
    return { type: 'useFeature', creatureId: id, index, targetIds: [pick(ids)], ...rolled };
  }
  return { roll, hit, bite, later };
}

const commandOf = (move, campaign) => (typeof move === 'function' ? move(campaign) : move);

function turnOf(campaign) {
  const { round, activeId } = runningFightOf(campaign) ?? {};
  return { round, activeId };
}

/** Ids and the count of commands depend on how many questions there were. */
function substance({ serial: _serial, results: _results, history, ...campaign }) {
  const text = (value) => JSON.stringify(value).replace(/"[a-bf-z]\d+\.\d+"/g, '"id"');
  return { ...JSON.parse(text(campaign)), history: Object.values(history).map(text).sort() };
}

/** Null when a move was made in a turn that nobody would have had. */
function playedRight(start, script, dice) {
  let serial = 10_000;
  const table = {
    campaign: start,
    run(command, at = serial++) {
      this.campaign = play(this.campaign, command, dice, { serial: at }).campaign;
    },
  };
  for (const [index, { move, serial: at, turn }] of script.entries()) {
    const fight = runningFightOf(table.campaign);
    const isDue = () =>
      table.campaign.creatures[turn.activeId]?.seats[fight?.id]?.lastRound < turn.round;
    if (move.type !== 'nextTurn' || isDue())
      unlessRefused(() => table.run(commandOf(move, table.campaign), at));
    answerAll(table);
    const { round, activeId } = turnOf(table.campaign);
    const isSame = round === turn.round && activeId === turn.activeId;
    if (!isSame && (isDue() || script[index + 1]?.move.type !== 'nextTurn')) return null;
  }
  return table.campaign;
}

/** Returns whether the two tables could be compared. */
function compare(game, seed) {
  const table = new OpenCampaign(game.db, game.current.id, luck(seed));
  while (snapshotOf(table).position.step > game.steps) table.undo();
  const start = table.campaign;
  const { roll, hit, bite, later } = moves(seed, Object.keys(start.creatures));
  const script = [];
  function make(move) {
    const command = commandOf(move, table.campaign);
    // Nobody can click a condition that is not there.
    const made = command.conditionId !== 'x' && unlessRefused(() => table.run(command));
    const { serial } = table.campaign;
    if (made) script.push({ move, serial, turn: turnOf(table.campaign) });
    answerAll(table);
    return made;
  }

  for (let n = roll(6); n > 0; n--) make(later(table.campaign));
  const slip = roll(3) === 1 ? bite(start) : hit();
  if (!make(slip) || (slip.amounts && !table.campaign.results.at(-1)?.attack)) return false;
  const { id: hitId, hit: dealt } = table.hitToAmend();
  const slipped = script.at(-1);
  const present = Object.keys(table.campaign.creatures);
  const amount = roll(32);
  const right = slip.amounts
    ? { ...slip, amounts: [amount] }
    : { ...hit(), ...(roll(2) === 1 && { targets: slip.targets }), magical: false };
  if (right.targets?.some(({ id }) => !present.includes(id))) return false;
  for (let n = roll(22); n > 0; n--) make(later(table.campaign));

  const turn = turnOf(table.campaign);
  const { type: _type, ...typed } = right;
  const meant = slip.amounts ? { ...dealt, parts: [{ ...dealt.parts[0], amount }] } : typed;
  table.amend({ hitId, hit: meant });
  expect(turnOf(table.campaign), `the turn, with seed ${seed}`).toEqual(turn);
  answerAll(table);
  expect(turnOf(table.campaign), `the turn, with seed ${seed}`).toEqual(turn);
  // A new question that later events made moot has no answer to compare by, and the log says so.
  if (table.log(Infinity)[0].entries.some(({ text }) => text.includes('overtaken'))) return false;
  slipped.move = right;
  const truth = playedRight(start, script, luck(seed));
  if (truth) expect(substance(table.campaign), `seed ${seed}`).toEqual(substance(truth));
  return !!truth;
}

const runs = Number(process.env.AMEND_RUNS ?? 30);

test.each([1, 2])(
  'amending equals having played it right: table %i',
  (table) => {
    const game = setUp(table);
    game.steps = snapshotOf(game.current).position.step;
    const seeds = Array.from({ length: runs }, (_, at) => table * 10_000 + at);
    expect(seeds.filter((seed) => compare(game, seed)).length).toBeGreaterThan(runs / 2);
  },
  120_000,
);
