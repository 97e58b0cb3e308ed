import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Refusal } from '@shared/refusal';
import { acOf, speedsOf } from '@shared/rules/effects/fold';
import { levelOf } from '@shared/rules/injuries/levels';
import { recoveryUsesLeft } from '@shared/rules/uses';
import { Game } from './game';

const file = process.env.RULE_CASES || new URL('./rule-cases.json', import.meta.url);
const cases = JSON.parse(readFileSync(file, 'utf8'));
const name = 'Subject';

function setUp(rules, creature) {
  const { kind = 'character', maxHp = 40, hp = maxHp, tempHp = 0, ac = 16, speed = 30 } = creature;
  const { hitDice = 5, hitDie = 10, con = 14, dex = 12, conSave = 2, proficiency = 3 } = creature;
  const defenses = (types = []) => types.map((type) => ({ type }));
  const game = new Game({ ...rules, characterSaves: 'table', monsterSaves: 'table' });
  game.add(name, {
    kind,
    maxHp,
    ac,
    proficiency,
    speeds: { walk: speed },
    hitDice: [{ count: hitDice, die: hitDie }],
    abilities: { con, dex },
    saves: { con: conSave },
    resistances: defenses(creature.resist),
    immunities: defenses(creature.immune),
    vulnerabilities: defenses(creature.vulnerable),
    recoveryUses: creature.recoveryUses,
  });
  game.fight({ [name]: 10 });
  game.on(name, 'editCreature', { changes: { hp, tempHp } });
  for (const [locationId, severity, duration] of creature.injuries ?? [])
    game.on(name, 'addInjury', { place: { locationId }, severity, duration });
  for (const entry of creature.chart ?? [])
    game.on(name, 'addTableInjury', {
      tableId: 'chart',
      rowId: entry.replace('!', ''),
      worse: entry.endsWith('!'),
    });
  return game;
}

function commandOf(step, { id: creatureId, tableInjuries }) {
  const injuryId = tableInjuries[step.index]?.id ?? 'none';
  const roll = { total: step.total };
  return {
    damage: {
      type: 'hit',
      parts: [{ amount: step.amount, type: step.type ?? null }],
      targets: [{ id: creatureId, saved: step.saved }],
      place: step.location && { locationId: step.location },
      crit: step.crit,
      calledShot: step.calledShot,
    },
    heal: {
      type: 'heal',
      targetIds: [creatureId],
      amount: step.amount,
      spellLevel: step.spellLevel,
    },
    endTurn: { type: 'nextTurn' },
    deathSave: { type: 'callDeathSave', creatureId },
    endCombat: { type: 'endFight' },
    minutes: { type: 'passTime', span: 'minutes', count: step.count },
    longRest: { type: 'passTime', span: 'longRest', count: 1 },
    week: { type: 'passTime', span: 'downtime', count: 7 },
    spendHitDie: { type: 'spendHitDie', creatureId },
    treatInField: { type: 'treatInField', creatureId, injuryId, roll },
    treatInTown: { type: 'treatInTown', creatureId, injuryId },
    resuscitate: { type: 'resuscitate', creatureId, roll },
  }[step.do];
}

function playStep(game, step) {
  game.run(commandOf(step, game.get(name)));
  while (game.questions.length > 0) {
    const [{ id, kind }] = game.questions;
    // The format rolls a death save only in a step of its own, not when a turn starts.
    if (kind === 'deathSave' && step.do === 'endTurn')
      game.run({ type: 'skipQuestion', questionId: id });
    else game.answer({ accept: !!step.useRecovery });
  }
}

function observe({ campaign: { rules } }, creature) {
  return {
    hp: creature.hp,
    tempHp: creature.tempHp,
    level: levelOf(creature, rules),
    ac: acOf(creature, rules).value,
    speed: speedsOf(creature, rules, ['table', 'injury']).walk.value,
    injuries: creature.injuries.map((each) => [
      each.place.locationId,
      each.severity,
      each.duration,
    ]),
    chart: creature.tableInjuries.map((each) => each.rowId + (each.worse ? '!' : '')),
    recoveryUses: recoveryUsesLeft(creature),
  };
}

test.each(cases)('$name', ({ rules, creature, steps }) => {
  const game = setUp(rules ?? {}, creature ?? {});
  for (const [index, step] of steps.entries()) {
    const where = `step ${index + 1} (${step.do})`;
    const dice = [...(step.dice ?? [])];
    game.spareDice = () => dice.shift();
    const before = game.campaign;
    if (step.refused) {
      expect(() => playStep(game, step), where).toThrow(Refusal);
      expect(game.campaign, where).toBe(before);
    } else playStep(game, step);
    expect(dice, `dice left after ${where}`).toEqual([]);
    expect(observe(game, game.get(name)), where).toMatchObject(step.expect ?? {});
  }
});
