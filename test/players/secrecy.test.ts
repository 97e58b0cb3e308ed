import { blankSeat } from '@shared/rules/past-fights';
import { expect, test } from 'vitest';
import { isCharacter, runningFightOf } from '@shared/rules/roster';
import { unhurt } from '@shared/rules/unhurt';
import { chart } from '@shared/tables/chart';
import { conditionNames } from '@shared/vocabulary';
import { play } from '../../electron/engine/core/play';
import { playersView } from '../../electron/players/view';
import { seededDice, statBlock } from '../engine/game';
import { randomPlay } from '../engine/random-play';

const steps = Array.from({ length: 25 }, (_, seed) =>
  [...randomPlay(seed, 300)].map((step, index) => ({ ...step, at: `seed ${seed}, step ${index}` })),
).flat();

const secret = 'SECRET';
const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

function withOtherSecrets(creature, roll) {
  const common = {
    ...creature,
    copy: roll(99),
    stats: { ...creature.stats, notes: secret, ...(creature.alias && { name: secret }) },
    concentration: creature.concentration === null ? null : secret,
    seats: mapValues(creature.seats, (seat) => ({ ...seat, letter: 'z9', initiative: roll(30) })),
    conditions: [...creature.conditions, { id: 'k', name: secret }].map((condition) => ({
      ...condition,
      ...(!condition.shown && !conditionNames.includes(condition.name) && { name: secret }),
      sourceId: 'secret',
      ends: { until: 'countdown', whose: 'secret', edge: 'end', left: roll(9), label: secret },
    })),
  };
  const place = { locationId: 'head' };
  const wounds = {
    tempHp: roll(9),
    maxHpChange: roll(9),
    injuries: [{ id: 'i', place, severity: 5, duration: 1, dropped: [], chosen: [], own: [] }],
    tableInjuries: [{ id: 'j', ailment: chart.rows[3].ailment, worse: true, waited: 0 }],
  };
  if (isCharacter(creature) && !creature.hidden)
    return creature.concealing && creature.hp ? { ...common, ...wounds, hp: roll(50) } : common;
  const { name, kind, triggers } = common.stats;
  return {
    ...common,
    ...wounds,
    stats: statBlock(name, { kind, triggers, maxHp: roll(300), ac: roll(25), notes: secret }),
    hp: roll(50) - 1,
    exhaustion: roll(5),
    concentration: secret,
    deathSaves: { successes: roll(2), failures: roll(2) },
    ...(creature.hidden && { alias: secret, shown: { level: 'critical', stale: false } }),
  };
}

test('other secrets make the same view', () => {
  const roll = seededDice(1);
  for (const { campaign, at } of steps) {
    const other = {
      ...campaign,
      name: secret,
      clock: roll(9999),
      serial: roll(9999),
      creatures: mapValues(campaign.creatures, (creature) => withOtherSecrets(creature, roll)),
      encounters: mapValues(campaign.encounters, (encounter) => ({
        ...encounter,
        name: secret,
        notes: secret,
        lettersUsed: 99,
        defeated: [],
        ...(encounter.status !== 'running' && { order: [] }),
      })),
      history: mapValues(campaign.history, (wound) => ({ ...wound, dealtBy: secret })),
      announcements: campaign.announcements.map((said) =>
        campaign.creatures[said.creatureId].concealing ? { ...said, line: secret } : said,
      ),
      questions: [],
      notices: [],
      results: [],
      report: null,
    };
    expect(playersView(other), at).toEqual(playersView(campaign));
  }
});

test('the view holds no id', () => {
  for (const { campaign, at } of steps)
    expect(JSON.stringify(playersView(campaign)), at).not.toMatch(/[a-z]\d+\.\d+/);
});

const fights = steps.filter(({ campaign }) => runningFightOf(campaign)?.order.length);

test('a hidden creature put anywhere in the order makes the same view', () => {
  const roll = seededDice(2);
  expect(fights.length).toBeGreaterThan(1000);
  for (const { campaign, at } of fights) {
    const fight = runningFightOf(campaign);
    const lurker = { ...campaign.creatures[fight.order[0]], id: 'lurker', hidden: true };
    const order = fight.order.toSpliced(roll(fight.order.length + 1) - 1, 0, 'lurker');
    const other = {
      ...campaign,
      creatures: { lurker, ...campaign.creatures },
      encounters: { ...campaign.encounters, [fight.id]: { ...fight, order } },
      announcements: [...campaign.announcements, { id: 'a', creatureId: 'lurker', line: secret }],
    };
    expect(playersView(other), at).toEqual(playersView(campaign));
  }
});

test('the start of a hidden creature’s turn moves neither marker, nor the round', () => {
  const hiddenTurns = fights.filter(
    ({ command, campaign, entries }) =>
      command.type === 'nextTurn' &&
      campaign.creatures[runningFightOf(campaign).activeId]?.hidden &&
      !entries.some(({ text }) => /(arrives|leaves the fight)$/.test(text)),
  );
  expect(hiddenTurns.length).toBeGreaterThan(50);
  for (const { before, campaign, at } of hiddenTurns)
    expect(playersView(campaign).fight, at).toEqual(playersView(before).fight);
});

test('a wave that has not come makes the same view and the same log, whatever is done', () => {
  const roll = seededDice(4);
  const seen = ({ campaign, entries }) => [playersView(campaign), toldOf(entries)];
  let compared = 0;
  for (const { before, command, at } of fights) {
    const fight = runningFightOf(before);
    const model = before.creatures[fight?.order[0]];
    if (!model || isCharacter(model) || !['nextTurn', 'hit', 'heal'].includes(command.type))
      continue;
    const seat = { ...blankSeat, letter: 'z9', arrives: roll(2) > 1 ? 'word' : 99, waiting: true };
    const wave = { ...unhurt(model.stats), id: 'wave', seats: { [fight.id]: seat } };
    const order = fight.order.toSpliced(roll(fight.order.length + 1) - 1, 0, 'wave');
    const other = {
      ...before,
      creatures: { ...before.creatures, wave },
      encounters: { ...before.encounters, [fight.id]: { ...fight, order } },
    };
    const outcomes = [other, before].map((each) => seen(play(each, command, seededDice(5))));
    expect(outcomes[0], at).toEqual(outcomes[1]);
    compared++;
  }
  expect(compared).toBeGreaterThan(100);
});

const toldOf = (entries) => entries.flatMap(({ told }) => told ?? []);

test('the players’ log never has the DM’s own wording', () => {
  const entries = steps.flatMap((step) => step.entries);
  expect(entries.filter(({ text }) => /^Mira.*Hexed/.test(text))).not.toEqual([]);
  expect(toldOf(entries).filter((told) => told.includes('Hexed'))).toEqual([]);
});

test('the players’ log has nothing of a hit on those who conceal their state and stay up', () => {
  let tried = 0;
  for (const { before, command, at } of steps.filter(({ command }) => command.type === 'hit')) {
    const creatures = mapValues(before.creatures, (each) => ({ ...each, concealing: true }));
    const { campaign, entries } = play({ ...before, creatures }, command, seededDice(3));
    if (Object.values(campaign.creatures).some((each) => isCharacter(each) && !each.hp)) continue;
    tried++;
    expect(
      toldOf(entries).filter((told) => !told.startsWith('Round')),
      at,
    ).toEqual([]);
  }
  expect(tried).toBeGreaterThan(100);
});
