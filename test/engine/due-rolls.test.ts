import { expect, test } from 'vitest';
import { fightOf } from './party';

test('a death save does not wait for its wound to be placed', () => {
  const game = fightOf({ Ash: {}, Mira: {} }).edit('Mira', { hp: 5 });
  game.hit('Mira', 5, {}, [5, 5]);
  game.next();
  expect(game.due).toEqual(['location', 'deathSave']);
});

test('nor do the saves that end a turn, but a concentration save does', () => {
  const game = fightOf({ Mira: {}, Ash: {} });
  game.afflict('Mira', 'poisoned', { until: 'save', ability: 'con', dc: 10 });
  game.hit('Mira', 5, { crit: true }, [5]);
  game.next();
  expect(game.due).toEqual(['location', 'conditionSave']);
  game.run({ type: 'answer', questionId: game.questions[1].id, answer: { total: 15 } });
  expect(game.due).toEqual(['location', 'recoverySave']);

  const caster = fightOf({ Mira: {} });
  caster.on('Mira', 'concentrate', { on: 'Bless' });
  caster.hit('Mira', 5, { crit: true }, [5]);
  expect(caster.due).toEqual(['location']);
});

test.each([
  [18, ['endure']],
  [19, []],
])('a monster’s save is asked for only if it can pass: a zombie hit for %i', (damage, due) => {
  const game = fightOf({ Mira: {} }, ['zombie'], { monsterSaves: 'table' });
  game.edit('Zombie', { hp: 5 }).hit('Zombie', damage, {}, due.length ? [] : [20]);
  expect([game.due, !!game.get('Zombie').dead]).toEqual([due, due.length === 0]);
});

test('the log says in three words that damage had no type', () => {
  const game = fightOf({ Mira: {} }, ['zombie']);
  game.hit('Zombie', 3);
  expect(game.log).toContain('[HP 22 → 19; no damage type]');
});
