import { describe, expect, test } from 'vitest';
import { Command } from '@shared/schema/command';
import { speedsOf } from '@shared/rules/effects/fold';
import { oddsOf, tableDiceFault } from '@shared/rules/injuries/table-odds';
import { chart } from '@shared/tables/chart';
import { toFormat2 } from '@shared/upgrades/format-2';
import * as v from 'valibot';
import { Game } from '../engine/game';
import { ailment, gameWith, held, table } from './tables';

const fighting = (more, rules) => gameWith(table(more), rules).fight({ Mira: 10 });

describe('when a table is rolled', () => {
  test.each([
    ['critical', 1, { crit: true }, 1],
    ['critical', 39, {}, 0],
    ['massive', 20, {}, 1],
    ['massive', 19, { crit: true }, 0],
    ['drops', 40, {}, 1],
    ['drops', 39, { crit: true }, 0],
    ['drops', 80, {}, 0],
    ['deathSave', 40, { crit: true }, 0],
  ])('%s, at %i damage %o', (trigger, amount, blow, rolls) => {
    const game = fighting({ triggers: [trigger] });
    game.hit('Mira', amount, blow, rolls ? [2] : []);
    expect(held(game).map(({ name }) => name)).toEqual(rolls ? ['Limp'] : []);
  });

  test('one hit rolls a table once, and rolls each table', () => {
    const game = fighting({ triggers: ['critical', 'massive', 'drops'] }, { chart: true });
    game.hit('Mira', 40, { crit: true }, [4, 3]);
    expect(held(game).map(({ name }) => name)).toEqual(['Cracked Rib', 'Gash']);
    expect(game.log).toContain('d6: 3, for a critical hit, massive damage and dropping to 0 HP');
  });

  test.each([
    [5, 1],
    [6, 0],
    [1, 1],
  ])('a death save of %i rolls %i times', (die, rolls) => {
    const game = fighting({ triggers: ['deathSave'] });
    game.hit('Mira', 40);
    game.on('Mira', 'callDeathSave');
    game.answer({ die }, rolls ? [1] : []);
    expect(held(game)).toHaveLength(rolls);
  });

  test('a death save that kills rolls nothing', () => {
    const game = fighting({ triggers: ['deathSave'] });
    game.hit('Mira', 40);
    game.edit('Mira', { deathSaves: { successes: 0, failures: 2 } }).on('Mira', 'callDeathSave');
    game.answer({ die: 2 });
    expect([!!game.get('Mira').dead, held(game)]).toEqual([true, []]);
  });

  test.each([
    ['fire', 1],
    ['cold', 0],
  ])('a death save goes by the %s that felled it', (type, rolls) => {
    const game = fighting({ triggers: ['deathSave'], damageTypes: ['fire'] });
    game.hit('Mira', 40, { type: 'fire' });
    game.edit('Mira', { hp: 40 }).hit('Mira', 40, { type });
    game.on('Mira', 'callDeathSave');
    game.answer({ die: 3 }, rolls ? [1] : []);
    expect(held(game)).toHaveLength(rolls);
  });

  test.each([
    ['fire', 1],
    ['cold', 0],
    [null, 0],
  ])('a table for fire, at %s damage', (type, rolls) => {
    const game = fighting({ damageTypes: ['fire', 'acid'] });
    game.hit('Mira', 3, { crit: true, type }, rolls ? [1] : []);
    expect(held(game)).toHaveLength(rolls);
  });

  test('a bite that lands ahead of its poison still counts as piercing', () => {
    const game = fighting({ damageTypes: ['piercing'] });
    const parts = [
      { amount: 3, type: 'piercing', certain: true },
      { amount: 4, type: 'poison' },
    ];
    const save = { ability: 'con', dc: 12, half: true };
    game.run({ type: 'hit', parts, save, crit: true, targets: [{ id: game.id('Mira') }] });
    game.answer({ total: 20 }, [1]);
    expect(held(game)).toHaveLength(1);
  });

  test.each([
    ['characters', ['Mira']],
    ['marked', ['Mira', 'Guide']],
    ['monsters', ['Orc']],
    ['everyone', ['Mira', 'Guide', 'Orc']],
  ])('for %s', (who, hurt) => {
    const game = gameWith(table({ who }))
      .add('Guide', { kind: 'npc' })
      .add('Orc', { kind: 'monster' });
    game.spareDice = () => 1;
    const names = ['Mira', 'Guide', 'Orc'];
    for (const name of names) game.hit(name, 1, { crit: true });
    expect(names.filter((name) => held(game, name).length)).toEqual(hurt);
  });

  test.each([
    [10, 11, 1],
    [10, 12, 0],
    [31, 14, 1],
    [31, 15, 0],
  ])('%i damage and a save of %i', (amount, total, rolls) => {
    const game = fighting({ save: { ability: 'con', dc: 12, halfDamage: true } });
    game.hit('Mira', amount, { crit: true });
    expect(game.due).toEqual(['tableSave']);
    game.answer({ total }, rolls ? [1] : []);
    expect(held(game)).toHaveLength(rolls);
    expect(game.entries.map(({ told }) => told).join()).not.toContain('Scrapes');
  });

  test('the DM calls for real dice, and deleting the table withdraws the question', () => {
    const game = gameWith(table({ triggers: [], dice: '2d4-1' }), { characterDice: 'table' });
    game.on('Mira', 'rollOnTable', { tableId: 't' });
    game.answer({ faces: [1, 3] });
    expect(held(game)).toMatchObject([{ name: 'Gash' }]);
    game.on('Mira', 'rollOnTable', { tableId: 't' });
    game.run({ type: 'deleteTable', tableId: 't' });
    expect(game.due).toEqual([]);
  });

  test('a harmless row and a gap leave nothing, and the DM is told of the gap', () => {
    const game = fighting({ dice: 'd8' });
    game.hit('Mira', 1, { crit: true }, [6]);
    game.hit('Mira', 1, { crit: true }, [8]);
    expect(held(game)).toEqual([]);
    expect(game.campaign.notices).toMatchObject([
      { text: 'Mira rolled 8 on Scrapes, which has no row for it.' },
    ]);
  });

  test.each([
    [true, ['Gash (infected)', 'Gash']],
    [false, ['Gash', 'Gash', 'Gash']],
  ])('repeats worsen: %s', (repeatWorsens, names) => {
    const game = fighting({ repeatWorsens });
    for (const face of [3, 4, 3]) game.hit('Mira', 1, { crit: true }, [face]);
    expect(held(game).map(({ name }) => name)).toEqual(names);
  });
});

describe('editing a table', () => {
  const speed = (game) => speedsOf(game.get('Mira'), game.campaign.rules).walk.value;
  const limping = () => {
    const game = gameWith(table());
    game.on('Mira', 'addTableInjury', { tableId: 't', rowId: 'limp' });
    return game;
  };
  const harsher = table();
  harsher.rows[0].ailment = ailment('Lame', {
    modifiers: [{ kind: 'add', on: 'speed', value: -20 }],
  });

  test('changes no wound until the DM asks', () => {
    const game = limping();
    game.run({ type: 'saveTable', table: harsher });
    expect([held(game)[0].name, speed(game)]).toEqual(['Limp', 20]);
    game.run({ type: 'updateTableInjuries', tableId: 't' });
    expect([held(game)[0].name, speed(game)]).toEqual(['Lame', 10]);
    expect(Object.values(game.campaign.history)).toMatchObject([
      { name: 'Lame', detail: 'Scrapes' },
    ]);
  });

  test('never reaches a wound that the DM has reworded', () => {
    const game = limping();
    game.on('Mira', 'editTableInjury', { injuryId: held(game)[0].id, ailment: ailment('Peg leg') });
    game.run({ type: 'saveTable', table: harsher });
    game.run({ type: 'updateTableInjuries', tableId: 't' });
    expect(held(game)[0].name).toBe('Peg leg');
  });

  test('switching it off rests its wounds, and deleting it leaves them', () => {
    const game = limping();
    game.run({ type: 'saveTable', table: table({ on: false }) });
    expect([held(game), speed(game)]).toEqual([[], 30]);
    game.run({ type: 'saveTable', table: table() });
    game.run({ type: 'deleteTable', tableId: 't' });
    expect([held(game)[0].name, speed(game)]).toEqual(['Limp', 20]);
  });

  test.each([
    [{ id: 'other', name: ' scrapes' }, 'already a table named'],
    [{ id: 'chart', name: 'Mine' }, 'share an id'],
    [{ rows: [{ id: 'a', from: 3, to: 2, ailment: ailment('Cut') }] }, 'ends before it starts'],
  ])('%o is refused', (more, words) => {
    expect(() => limping().run({ type: 'saveTable', table: table(more) })).toThrow(words);
  });

  test('gaps, overlaps and chances follow the dice', () => {
    const rows = [
      [2, 4],
      [4, 7],
      [10, 12],
      [13, 14],
    ].map(([from, to], id) => ({ id, from, to }));
    const { chances, ...faults } = oddsOf({ dice: '2d6', rows });
    expect([...chances.values()].map((chance) => Math.round(chance * 36))).toEqual([6, 15, 6, 0]);
    expect(faults).toEqual({
      gaps: [{ from: 8, to: 9 }],
      overlaps: [{ from: 4, to: 4 }],
      unreachable: [rows[3]],
    });
  });

  test('a table takes any dice that are added up', () => {
    expect(['d20', '3d6', 'd%', 'd8 + d12', 'd20-2', 'd1000'].map(tableDiceFault)).toEqual(
      Array(6).fill(null),
    );
    for (const dice of ['', '7', '2d20kh1', '900d900', 'twenty'])
      expect(tableDiceFault(dice)).toMatch(/\.$/);
  });
});

describe('the Injury Chart', () => {
  test('is a table like any other, and a copy of it plays the same', () => {
    const copy = { ...chart, id: 'copy', name: 'Copy' };
    expect(v.is(Command, { type: 'saveTable', table: copy })).toBe(true);
    for (let face = 1; face <= 6; face++) {
      const games = [
        new Game({ chart: true, effectAndDuration: false }).add('Mira'),
        gameWith(copy),
      ];
      for (const game of games) game.hit('Mira', 40, {}, [face]);
      const [own, copied] = games.map((game) => held(game).map(({ id, ...rest }) => rest));
      expect(copied).toEqual(own);
      expect(own).toHaveLength(face < 6 ? 1 : 0);
    }
  });

  test('a d6 that format 1 left open is still rolled', () => {
    const game = new Game({ chart: true, effectAndDuration: false }).add('Mira');
    const old = { id: 'q1.1', kind: 'chartDie', creatureId: game.id('Mira'), dealtBy: 'Orc' };
    game.campaign = { ...game.campaign, questions: [toFormat2.question(old)] };
    game.answer({ faces: [3] });
    expect(Object.values(game.campaign.history)).toMatchObject([
      { name: 'Cracked Skull', dealtBy: 'Orc' },
    ]);
  });
});
