import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { findCondition, influencesOn } from '@shared/rules/effects/influences';
import { Campaign } from '@shared/schema/campaign';
import { Command } from '@shared/schema/command';
import { Game, seededDice, statBlock } from './game';

const place = { locationId: 'head' };
const alone = (rules, draft) => new Game(rules).add('Mira', draft).fight({ Mira: 10 });

test('the log explains an injury', () => {
  const game = alone().edit('Mira', { hp: 20, tempHp: 5 });
  game.entries = [];
  game.hit('Mira', 20, { type: 'slashing', crit: true, place, cause: 'Axe' }, [1, 4, 7, 9, 2]);
  expect(game.log.split('\n')).toEqual([
    'Mira takes 20 slashing damage [critical hit; 5 to temporary HP; HP 20 → 5; from Axe]',
    'Mira is injured [critical hit + massive damage + at half HP or less = 3; d10: 1, 4, 7, 9, 2 → Severity 4, Duration 2]',
    'Mira’s head injury: Cannot concentrate; No reactions',
  ]);
});

test('a target named twice is one target', () => {
  const game = alone();
  const id = game.id('Mira');
  const { label } = game.run({
    type: 'hit',
    parts: [{ amount: 9, type: null }],
    targets: [{ id }, { id }],
  });
  game.run({ type: 'heal', targetIds: [id, id], amount: 2 });
  expect([label, game.get('Mira').hp]).toEqual(['9 damage to Mira', 33]);
});

test('by option, only characters and recurring NPCs are injured', () => {
  const game = new Game({ injured: 'marked' })
    .add('Ogre', { kind: 'monster' })
    .add('Orla', { kind: 'npc' });
  game.hit('Ogre', 5, { crit: true, place });
  game.hit('Orla', 5, { crit: true, place }, [5]);
  expect([game.injuries('Ogre'), game.injuries('Orla')]).toEqual([[], [['head', 1, 1]]]);
});

test.each([
  ['2014', 50],
  ['2024', 30],
])('the %s concentration DC for 101 damage is %i', (edition, dc) => {
  const game = alone({ edition }, { maxHp: 300 });
  game.on('Mira', 'concentrate', { on: '' });
  game.hit('Mira', 101);
  expect(game.questions).toMatchObject([{ kind: 'concentration', dc }]);
});

describe('questions', () => {
  test.each([
    [[1], 'Roll another d10'],
    [[4, 4], '1 die too many'],
    [[11], 'A d10 cannot show 11'],
  ])('typed dice %j are refused, and the question stays', (faces, message) => {
    const game = alone({ characterDice: 'table' });
    game.hit('Mira', 5, { crit: true, place });
    expect(() => game.answer({ faces })).toThrow(message);
    game.answer({ faces: [1, 2, 3] });
    expect(game.injuries('Mira')).toEqual([['head', 2, 2]]);
  });

  test('concentration waits to learn where the injury is', () => {
    const game = alone();
    game.on('Mira', 'concentrate', { on: 'Bless' });
    game.hit('Mira', 5, { crit: true }, [5]);
    expect(game.due).toEqual(['location']);
    game.answer({ place });
    game.answer({}, [19, 2]);
    expect(game.get('Mira').concentration).toBe(null);
  });

  test('an injury that death left unplaced is asked about on reviving', () => {
    const game = alone();
    game.hit('Mira', 5, { crit: true }, [5]);
    game.on('Mira', 'kill');
    expect(game.due).toEqual([]);
    game.on('Mira', 'revive', { hp: 1 });
    expect(game.due).toEqual(['location']);
  });

  test.each([
    [{ die: 20 }, [], 7],
    [{ die: 18, bonus: '1d4' }, [3, 2], 5],
    [{ force: 'success' }, [4], 3],
  ])('the DM can call for an impossible save: %j', (answer, faces, severity) => {
    const game = alone({}, { saves: { con: 1 } }).injure('Mira', 'arm', 7, 1);
    game.next();
    expect(game.due).toEqual([]);
    const call = () =>
      game.on('Mira', 'callRecoverySave', { injuryId: game.get('Mira').injuries[0].id });
    call();
    expect(call).toThrow('already due');
    game.answer(answer, faces);
    expect(game.get('Mira').injuries[0].severity).toBe(severity);
  });
});

describe('at 0 HP', () => {
  test.each([
    [[10, 9, 10, 10], { hp: 0, dead: null, stable: { wakesAt: null } }],
    [[9, 1], { dead: { resuscitation: 'open' } }],
    [[9, 20], { hp: 1, deathSaves: { successes: 0, failures: 0 } }],
  ])('death saves of %j', (dice, expected) => {
    const game = alone({ effectAndDuration: false });
    game.hit('Mira', 40);
    for (const die of dice) {
      game.next();
      expect(() => game.on('Mira', 'callDeathSave')).toThrow('already has a death save');
      game.answer({ die });
    }
    expect(game.get('Mira')).toMatchObject(expected);
  });

  test('a hit ends being stable, though temporary hit points absorb it', () => {
    const game = alone({ effectAndDuration: false });
    game.hit('Mira', 40);
    game.on('Mira', 'stabilise', { check: { roll: { total: 10 } } });
    game.edit('Mira', { tempHp: 5 }).hit('Mira', 1);
    expect(game.get('Mira')).toMatchObject({ stable: null, deathSaves: { failures: 1 } });
  });

  test('a knocked-out monster lives, until it is hit again', () => {
    const game = alone({ effectAndDuration: false, chart: true }, { kind: 'monster' });
    game.hit('Mira', 99, { knockOut: true });
    expect(game.get('Mira')).toMatchObject({ hp: 0, dead: null, stable: { wakesAt: null } });
    game.hit('Mira', 1);
    expect(game.get('Mira').dead).not.toBe(null);
  });
});

describe('extreme commands leave a campaign that can be stored and read', () => {
  const huge = '9999999+9999999';
  const long = 'x'.repeat(2000);
  const hit = (id, more) => ({
    type: 'hit',
    targets: [{ id }],
    parts: [{ amount: huge, type: null }],
    ...more,
  });
  const text =
    'Each creature must make a DC 99 Dexterity saving throw, taking 9999999 fire damage on a failed save.';

  test.each([
    ['damage', (id) => [hit(id)]],
    ['temporary HP', (id) => [{ type: 'heal', targetIds: [id], amount: huge, temporary: true }]],
    [
      'a raised maximum',
      (id) => [
        { type: 'editCreature', creatureId: id, changes: { maxHpChange: 1_000_000 } },
        { type: 'heal', targetIds: [id], amount: huge },
      ],
    ],
    [
      'a long cause',
      (id) => [
        hit(id, { parts: [{ amount: 1, type: null }], crit: true, attackerId: id, cause: long }),
      ],
    ],
    [
      'a feature’s text',
      (id) => [
        {
          type: 'editCreature',
          creatureId: id,
          changes: {
            stats: statBlock('Mira', { features: [{ section: 'action', name: 'Doom', text }] }),
          },
        },
        { type: 'useFeature', creatureId: id, index: 0, targetIds: [id] },
      ],
    ],
    [
      'a long fee',
      (id, injuryId) => [{ type: 'treatInTown', creatureId: id, injuryId, price: long }],
    ],
  ])('%s', (_, commands) => {
    const game = new Game({ chart: true }).add('Mira');
    game.spareDice = seededDice(1);
    game.on('Mira', 'addTableInjury', { tableId: 'chart', rowId: 'arm', worse: false });
    for (const command of commands(game.id('Mira'), game.get('Mira').tableInjuries[0].id))
      game.run(v.parse(Command, command));
    expect(v.safeParse(Campaign, game.campaign).issues?.map(v.getDotPath)).toBeUndefined();
  });

  test('the end of the clock', () => {
    const game = new Game();
    game.run({ type: 'setClock', clock: Number.MAX_SAFE_INTEGER });
    expect(() => game.run({ type: 'passTime', span: 'travel', count: 1 })).toThrow(
      'cannot go that far',
    );
  });
});

test.each([
  ['2014', 40],
  ['2024', 35],
])('in %s, stone cannot be poisoned, and 10 poison leaves it at %i of 40 HP', (edition, hp) => {
  const game = new Game({ edition }).add('Mira').afflict('Mira', 'petrified');
  game.afflict('Mira', 'poisoned').hit('Mira', 10, { type: 'poison' });
  expect(game.conditions('Mira')).toEqual(['petrified']);
  expect(game.get('Mira').hp).toBe(hp);
});

test('a poison is suspended while its victim is petrified', () => {
  const game = new Game().add('Mira').afflict('Mira', 'poisoned').afflict('Mira', 'petrified');
  const poisoned = () =>
    findCondition(influencesOn(game.get('Mira'), game.campaign.rules), 'poisoned');
  expect(poisoned()).toBeUndefined();
  game.on('Mira', 'removeCondition', { conditionId: game.get('Mira').conditions[1].id });
  expect(poisoned()).toBeDefined();
});
