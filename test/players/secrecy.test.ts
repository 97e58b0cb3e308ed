import { blankSeat } from '@shared/rules/encounter/past-fights';
import { expect, test } from 'vitest';
import { isCharacter, isFoe, runningFightOf } from '@shared/rules/roster';
import { unhurt } from '@shared/rules/unhurt';
import { chart } from '@shared/tables/chart';
import { conditionNames } from '@shared/vocabulary';
import { play } from '../../electron/engine/core/play';
import { Moments } from '../../electron/players/moments';
import { playersView } from '../../electron/players/view';
import { recapOf } from '../../electron/recap/recap';
import { seededDice, statBlock } from '../engine/game';
import { randomPlay } from '../engine/random-play';

const games = Array.from({ length: 25 }, (_, seed) =>
  [...randomPlay(seed, 300)].map((step, index) => ({ ...step, at: `seed ${seed}, step ${index}` })),
);
const steps = games.flat();

const secret = 'SECRET';
const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

function withOtherSecrets(creature, roll) {
  const common = {
    ...creature,
    copy: roll(99),
    stats: { ...creature.stats, notes: secret, ...(creature.alias && { name: secret }) },
    ...((creature.alias || creature.hidden) && { portraitId: 'secret' }),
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
  const { name, kind, triggers, classes } = common.stats;
  const type = creature.alias || creature.hidden ? 'dragon' : common.stats.type;
  return {
    ...common,
    ...wounds,
    stats: statBlock(name, {
      kind,
      type,
      classes,
      triggers,
      maxHp: roll(300),
      ac: roll(25),
      notes: secret,
    }),
    hp: roll(50) - 1,
    exhaustion: roll(5),
    concentration: secret,
    deathSaves: { successes: roll(2), failures: roll(2) },
    ...(creature.hidden && { alias: secret, shown: { level: 'critical', stale: false } }),
  };
}

function otherSecrets(campaign, roll) {
  return {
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
    history: mapValues(campaign.history, (wound) => ({
      ...wound,
      dealtBy: secret,
      encounter: secret,
      scar: secret,
    })),
    announcements: campaign.announcements.map((said) =>
      campaign.creatures[said.creatureId].concealing ? { ...said, line: secret } : said,
    ),
    portraits: { ...campaign.portraits, secret: { id: 'secret', picture: secret } },
    questions: [],
    notices: [],
    results: [],
    report: null,
  };
}

test('other secrets make the same view', () => {
  const roll = seededDice(1);
  for (const { campaign, at } of steps) {
    expect(playersView(otherSecrets(campaign, roll)), at).toEqual(playersView(campaign));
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

test('a monster’s own effects, and those that it lays, are not named', () => {
  let tried = 0;
  for (const { campaign, at } of fights.filter((_, index) => index % 20 === 0)) {
    const { order } = runningFightOf(campaign);
    const sourceId = order.find((id) => isFoe(campaign.creatures[id]));
    if (!sourceId) continue;
    tried++;
    const condition = { name: 'Shield of Faith', sourceId, sustained: false };
    const after = play(campaign, { type: 'addCondition', targetIds: order, condition }, () => 10);
    const named = (state) => JSON.stringify(playersView(state)).split('Faith').length;
    expect(named(after.campaign), at).toBeLessThanOrEqual(named(campaign));
    expect(toldOf(after.entries).join(), at).not.toContain('Faith');
  }
  expect(tried).toBeGreaterThan(30);
});

test('a moment is of someone whose health is in the view, and has no id or secret', () => {
  const roll = seededDice(6);
  let shown = 0;
  for (const game of games) {
    const moments = new Moments();
    for (const [index, { before, campaign, at }] of game.entries()) {
      moments.note(before, campaign, Object.keys(campaign.creatures));
      const seen = moments.shown(campaign, index * 4000);
      if (seen.length === 0) continue;
      shown++;
      const open = playersView(campaign).creatures.flatMap((one) => (one.health ? one.name : []));
      for (const { who } of seen) expect(open, at).toContain(who);
      expect(JSON.stringify(seen), at).not.toMatch(/[a-z]\d+\.\d+/);
      expect(moments.shown(otherSecrets(campaign, roll), index * 4000), at).toEqual(seen);
    }
  }
  expect(shown).toBeGreaterThan(50);
});

const factsOf = (entries) => entries.flatMap(({ facts }) => facts ?? []);

test('the recap takes players to have seen only those whom the window showed', () => {
  let seen = 0;
  for (const { campaign, entries, at } of steps)
    for (const fact of factsOf(entries)) {
      if (!fact.seenAs || isCharacter(campaign.creatures[fact.creatureId])) continue;
      seen++;
      const names = playersView(campaign).creatures.map(({ name }) => name.replace(/ \d+$/, ''));
      expect(names, at).toContain(fact.seenAs.replace(/ \d+$/, ''));
    }
  expect(seen).toBeGreaterThan(200);
});

test('other secrets make the same recap for players', () => {
  const roll = seededDice(7);
  const recap = (campaign, facts) =>
    recapOf({ ...campaign, name: 'Fen' }, [{ session: 1, at: 0, facts }], { forPlayers: true });
  for (const game of games) {
    const facts = [];
    for (const [index, { campaign, entries, at }] of game.entries()) {
      facts.push(...factsOf(entries));
      if (index % 10) continue;
      const others = facts
        .filter(({ seenAs, seen }) => seenAs !== null && seen !== false)
        .map((fact) => ({ ...fact, name: secret }));
      expect(recap(otherSecrets(campaign, roll), others), at).toEqual(recap(campaign, facts));
    }
  }
});
