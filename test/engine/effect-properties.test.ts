import { expect, test } from 'vitest';
import { attackOn } from '@shared/rules/combat/attack';
import { chanceOf, initiativeTest, passes, saveTest } from '@shared/rules/combat/d20';
import { breakDown } from '@shared/rules/combat/damage';
import { acOf, speedsOf } from '@shared/rules/effects/fold';
import { maxHpOf } from '@shared/rules/injuries/levels';
import { namedEffects } from '@shared/tables/effects';
import { abilities, damageTypes } from '@shared/vocabulary';
import { rollD20 } from '../../electron/engine/core/d20';
import { Draft } from '../../electron/engine/core/draft';
import { seededDice } from './game';
import { classed, fightOf } from './party';

const names = Object.keys(namedEffects);
// Concentration would end one effect when the next is given.
const free = { sustained: false };
const sword = { name: 'Sword', attack: { bonus: 5, reach: 'melee', spell: false } };

/** A hurt rogue under three effects that the seed picks. */
function burdened(seed) {
  const roll = seededDice(seed);
  const pick = (list) => list[roll(list.length) - 1];
  const game = fightOf({ Wren: classed('Rogue', 7) }, ['orc'], {
    edition: pick(['2014', '2024']),
    chart: true,
  });
  game.injure('Wren', pick(['armor', 'leg', 'arm', 'eye']), roll(4), 2);
  game.edit('Wren', { exhaustion: roll(4) - 1 });
  for (let count = 0; count < 3; count++)
    game.afflict('Wren', pick(names.filter((name) => !/Rage|Dodge/.test(name))), undefined, free);
  return { game, pick };
}

function testsOf({ campaign }, wren, orc) {
  return [
    ...abilities.map((ability) => saveTest(campaign, wren, ability)),
    initiativeTest(wren, campaign.rules),
    attackOn(campaign, wren, orc, sword).test,
    attackOn(campaign, orc, wren, sword).test,
  ];
}

function numbersOf(game) {
  const [wren, { rules }] = [game.get('Wren'), game.campaign];
  return {
    ac: acOf(wren, rules),
    speeds: speedsOf(wren, rules),
    maxHp: maxHpOf(wren, rules),
    chances: testsOf(game, wren, game.get('Orc')).map((each) => chanceOf(each, 14)),
    taken: damageTypes.map(
      (type) => breakDown(wren, rules, { parts: [{ amount: 9, type }] }).taken,
    ),
  };
}

test.each(names)('ending %s restores every number', (name) => {
  for (let seed = 1; seed <= 6; seed++) {
    const { game } = burdened(seed + names.indexOf(name) * 6);
    if (game.conditions('Wren').includes(name)) continue;
    const before = numbersOf(game);
    game.afflict('Wren', name, undefined, free);
    const given = game.get('Wren').conditions.find((held) => held.name === name);
    if (given) game.on('Wren', 'removeCondition', { conditionId: given.id });
    expect(numbersOf(game)).toEqual(before);
  }
});

test('the odds that are shown agree with the rolls that are made', () => {
  const rolls = 2500;
  for (let seed = 1; seed <= 12; seed++) {
    const { game, pick } = burdened(seed);
    game.afflict('Wren', pick(['bless', 'bane']));
    const draft = new Draft(game.campaign, seededDice(seed), 1);
    for (const each of testsOf(game, game.get('Wren'), game.get('Orc'))) {
      let passed = 0;
      for (let count = 0; count < rolls; count++)
        passed += Number(passes(each, 14, rollD20(draft, { ...each, spends: [] })));
      // Four standard errors of the worst case.
      expect(Math.abs(passed / rolls - chanceOf(each, 14))).toBeLessThan(0.04);
    }
  }
});
