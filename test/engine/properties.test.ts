import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { acOf, speedsOf } from '@shared/rules/effects/fold';
import { maxHpOf } from '@shared/rules/injuries/levels';
import { publicKindOf } from '@shared/rules/names';
import { combatantsOf, isCharacter, runningFightOf } from '@shared/rules/roster';
import { Campaign } from '@shared/schema/campaign';
import { defaultLocations } from '@shared/tables/locations';
import { chanceOf, initiativeTest, saveTest, skillTest } from '@shared/rules/combat/d20';
import { attackOn } from '@shared/rules/combat/attack';
import { Game, seededDice } from './game';
import { randomCampaign, randomPlay } from './random-play';

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** What is wrong with a campaign, whatever led to it. */
function faultsOf(campaign) {
  const { creatures, encounters, rules, questions, notices } = campaign;
  const faults = v.safeParse(Campaign, campaign).issues?.map(v.getDotPath) ?? [];
  const check = (holds, fault) => holds || faults.push(fault);
  for (const creature of Object.values(creatures)) {
    const { id, hp, dead, stable, seats, injuries, conditions } = creature;
    check(hp >= 0 && hp <= maxHpOf(creature, rules), `${id}: HP out of range`);
    check(hp === 0 || !(dead || stable), `${id}: dead or stable with HP`);
    check(hp > 0 || creature.concentration === null, `${id}: concentrates at 0 HP`);
    for (const seat in seats) check(encounters[seat]?.order.includes(id), `${id}: stray seat`);
    for (const injury of dead ? [] : injuries)
      check(injury.place || questions.some((q) => q.injuryId === injury.id), `${id}: no place`);
    check(conditions.filter(({ form }) => form).length === Number(!!creature.own), `${id}: form`);
    const { byId, castingId } = creature.summoned ?? {};
    if (castingId && creature.stats.kind === 'monster')
      check(
        creatures[byId]?.conditions.some((held) => held.id === castingId),
        `${id}: outstays its spell`,
      );
    for (const { sustained, sourceId } of conditions)
      if (sustained && sourceId)
        check(typeof creatures[sourceId]?.concentration === 'string', `${id}: not sustained`);
  }
  for (const { id, order, activeId, status } of Object.values(encounters)) {
    check(new Set(order).size === order.length, `${id}: seated twice`);
    check(
      order.every((each) => creatures[each]?.seats[id]),
      `${id}: no seat`,
    );
    check(!activeId || order.includes(activeId), `${id}: the active one has left`);
    check(status !== 'running' || id === campaign.openEncounterId, `${id}: runs unopened`);
  }
  for (const { creatureId } of [...questions, ...notices])
    check(!creatureId || creatures[creatureId], `${creatureId} is gone`);
  return faults;
}

test.each(seeds(12))(
  'random play only ever refuses, and leaves a sound campaign: seed %i',
  (seed) => {
    for (const { command, campaign } of randomPlay(seed, 250))
      expect(faultsOf(campaign), JSON.stringify(command)).toEqual([]);
  },
);

test.each(seeds(8))(
  'without an edit, Severity never rises and Duration never falls: seed %i',
  (seed) => {
    const injuriesOf = ({ creatures }) => Object.values(creatures).flatMap((each) => each.injuries);
    let compared = 0;
    for (const { before, campaign } of randomPlay(seed, 300, { byTheRules: true }))
      for (const injury of injuriesOf(campaign)) {
        const was = injuriesOf(before).find(({ id }) => id === injury.id);
        if (!was) continue;
        compared++;
        expect(injury.severity).toBeLessThanOrEqual(was.severity);
        expect(injury.duration).toBeGreaterThanOrEqual(was.duration);
      }
    expect(compared).toBeGreaterThan(0);
  },
);

test.each(seeds(8))('players are never told of a hidden creature: seed %i', (seed) => {
  for (const { before, campaign, entries } of randomPlay(seed, 300)) {
    const everyone = [before, campaign].flatMap(({ creatures }) => Object.values(creatures));
    const seen = everyone.filter(({ hidden }) => !hidden);
    // One in plain sight may take the form of a hidden one's kind.
    const forms = seen.flatMap(({ conditions }) => conditions.map(({ form }) => form?.stats.name));
    const known = new Set([...seen.map(publicKindOf), ...forms]);
    const secrets = everyone.map(({ stats }) => stats.name).filter((name) => !known.has(name));
    const told = entries.map((entry) => entry.told ?? '').join('\n');
    expect(secrets.filter((name) => told.includes(name))).toEqual([]);
  }
});

test.each(seeds(8))('nobody has two turns in a round: seed %i', (seed) => {
  for (const { before, command, campaign } of randomPlay(seed, 300)) {
    const [was, fight] = [before, campaign].map(runningFightOf);
    if (command.type !== 'nextTurn' || !fight.activeId) continue;
    expect(before.creatures[fight.activeId].seats[fight.id].lastRound).toBeLessThan(fight.round);
    if (fight.round === was.round) continue;
    const waiting = combatantsOf(campaign, fight).filter(
      ({ seats: { [fight.id]: seat } }) =>
        !seat.waiting && seat.joinedRound < was.round && seat.lastRound < was.round,
    );
    expect(waiting).toEqual([]);
  }
});

describe('under the default rules, a recovery never worsens a number', () => {
  const bodies = [
    { ac: 18, speeds: { walk: 30 } },
    { ac: 8, speeds: { walk: 15 }, abilities: { dex: 4 } },
    { ac: 13, speeds: { walk: 10, fly: 60, swim: 20 }, abilities: { dex: 20 } },
    { conditionImmunities: ['stunned', 'poisoned', 'blinded', 'prone'] },
  ];

  function numbersOf({ campaign }, creature, foe) {
    const { rules } = campaign;
    const swing = { name: 'Sword', attack: { bonus: 5, reach: 'melee', spell: false } };
    const tests = [
      saveTest(campaign, creature, 'con', { scope: 'concentration' }),
      saveTest(campaign, creature, 'dex'),
      skillTest(creature, rules, 'perception'),
      skillTest(creature, rules, 'sleight of hand'),
      initiativeTest(creature, rules),
      attackOn(campaign, creature, foe, swing).test,
    ];
    return [
      acOf(creature, rules).value,
      ...Object.values(speedsOf(creature, rules)).map(({ value }) => value),
      ...tests.map((each) => chanceOf(each, 12)),
      -chanceOf(attackOn(campaign, foe, creature, swing).test, 15),
    ];
  }

  test.each(defaultLocations)('$name', ({ id: locationId }) => {
    for (const body of bodies) {
      const game = new Game().add('Mira', body).add('Foe');
      let milder = numbersOf(game, game.get('Mira'), game.get('Foe'));
      game.on('Mira', 'addInjury', { place: { locationId }, severity: 1, duration: 1 });
      for (const severity of seeds(8)) {
        const injuryId = game.get('Mira').injuries[0].id;
        game.on('Mira', 'editInjury', { injuryId, changes: { severity } });
        const worse = numbersOf(game, game.get('Mira'), game.get('Foe'));
        expect(worse.filter((value, index) => value > milder[index])).toEqual([]);
        milder = worse;
      }
    }
  });
});

describe('time adds up', () => {
  /** A battered party at peace, for whom the app rolls everything. */
  function atPeace(seed) {
    const game = new Game();
    game.campaign = randomCampaign(seed, 120);
    game.spareDice = seededDice(seed);
    const rollers = ['characterSaves', 'characterDice', 'monsterSaves', 'monsterDice'];
    const rules = Object.fromEntries(rollers.map((roller) => [roller, 'app']));
    game.run({ type: 'setRules', rules: { ...rules, effectAndDuration: true } });
    if (runningFightOf(game.campaign)) game.run({ type: 'endFight' });
    for (const duration of [1, 2, 3, 4, 5]) {
      game.add(`Patient ${duration}`, {}, { join: false });
      game.on(`Patient ${duration}`, 'addInjury', {
        place: { locationId: 'arm' },
        severity: 6,
        duration,
      });
    }
    const condition = { name: 'poisoned', lasts: { until: 'rounds', rounds: 10 * seed + 1 } };
    const targetIds = Object.values(game.campaign.creatures)
      .filter(isCharacter)
      .map(({ id }) => id);
    game.run({ type: 'addCondition', targetIds, condition });
    while (game.questions.length) game.answer({ place: { locationId: 'head' } });
    return game;
  }

  function after(seed, span, counts) {
    const game = atPeace(seed);
    for (const count of counts) game.run({ type: 'passTime', span, count });
    const { clock, creatures, history } = game.campaign;
    // What players last learned goes stale at a change that a longer stretch may not show.
    const bodies = Object.values(creatures).map((creature) => ({ ...creature, shown: null }));
    return { clock, bodies, history };
  }

  test.each(seeds(8))('n minutes at once equal n single minutes: seed %i', (seed) => {
    const minutes = 17 * seed;
    expect(after(seed, 'minutes', [minutes])).toEqual(
      after(seed, 'minutes', Array(minutes).fill(1)),
    );
  });

  test.each(seeds(8))('seven single days equal a week: seed %i', (seed) => {
    expect(after(seed, 'downtime', [7])).toEqual(after(seed, 'downtime', Array(7).fill(1)));
  });
});
