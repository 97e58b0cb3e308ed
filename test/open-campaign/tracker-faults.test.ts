import { expect, test } from 'vitest';
import { levelOf } from '@shared/rules/injuries/levels';
import { publicNameOf } from '@shared/rules/names';
import { combatantsOf } from '@shared/rules/roster';
import { seededDice } from '../engine/game';
import { StoredGame } from './stored-game';

const trio = (rules) => new StoredGame(rules).fight({ Ada: 20, Mira: 15, Tam: 10 });
const goblin = { kind: 'monster', maxHp: 7, hitDice: [{ count: 2, die: 6 }] };
const told = (game) => game.entries.flatMap((entry) => entry.told ?? []).join('\n');
const untilMirasTurnEnds = (game) =>
  game.afflict('Tam', 'poisoned', { until: 'turn', whose: game.id('Mira'), edge: 'end' });

test('Remove a creature above the active one', () => {
  const game = trio();
  game.next();
  game.leave('Ada');
  expect([game.active, game.encounter.round]).toEqual(['Mira', 1]);
});

test('Remove the last creature on its own turn', () => {
  const game = trio();
  game.next();
  game.next();
  game.leave('Tam');
  expect([game.active, game.encounter.round]).toEqual(['Ada', 2]);
});

test('Change an initiative, or add a creature, mid-round', () => {
  const game = trio().injure('Ada', 'arm', 1, 1);
  game.afflict('Tam', 'poisoned', { until: 'rounds', rounds: 1 });
  game.on('Ada', 'setInitiative', { initiative: 12 });
  game.add('Goblin', goblin, { initiative: 25 });
  expect(game.order).toEqual(['Goblin', 'Mira', 'Ada', 'Tam']);
  expect([game.active, game.due, game.conditions('Tam')]).toEqual(['Ada', [], ['poisoned']]);
});

test('Two creatures tie', () => {
  const game = new StoredGame().fight({ Ada: 20, Mira: 15, Tam: 15 });
  game.on('Tam', 'moveInOrder', { to: 1 });
  game.add('Goblin', goblin, { initiative: 3 });
  game.reopen();
  expect([1, 2, 3].map(() => game.next() && game.active)).toEqual(['Tam', 'Mira', 'Goblin']);
});

test('Set an initiative of 0 or −1', () => {
  const game = new StoredGame().fight({ Ada: -1, Mira: 0, Tam: 1 });
  const { id } = game.encounter;
  expect(
    combatantsOf(game.campaign, game.encounter).map(({ seats }) => seats[id].initiative),
  ).toEqual([1, 0, -1]);
});

test('A condition ends “at the end of Mira’s next turn”', () => {
  const game = trio();
  game.next();
  untilMirasTurnEnds(game);
  const lasting = [1, 2, 3, 4].map(() => game.next() && game.conditions('Tam').length);
  expect(lasting).toEqual([1, 1, 1, 0]);
});

test('Mira leaves the fight before then', () => {
  const game = trio();
  game.next();
  game.next();
  untilMirasTurnEnds(game).leave('Mira');
  game.next();
  expect([game.active, game.conditions('Tam')]).toEqual(['Ada', ['poisoned']]);
  game.next();
  expect(game.conditions('Tam')).toEqual([]);
});

test('Undo a turn in which a condition ran out', () => {
  const game = untilMirasTurnEnds(trio());
  game.next();
  game.next();
  expect(game.conditions('Tam')).toEqual([]);
  game.undo();
  expect(game.conditions('Tam')).toEqual(['poisoned']);
});

test('6 HP and 7 temporary, take 4', () => {
  const game = trio().edit('Mira', { hp: 6, tempHp: 7 });
  game.hit('Mira', 4);
  expect(game.get('Mira')).toMatchObject({ hp: 6, tempHp: 3 });
});

test('Temporary hit points absorb a whole hit', () => {
  const game = trio().edit('Mira', { tempHp: 7 });
  game.on('Mira', 'concentrate', { on: 'Bless' });
  game.hit('Mira', 4);
  expect(game.questions).toMatchObject([{ kind: 'concentration', dc: 10 }]);
});

test('A boost to the maximum ends', () => {
  const game = trio().edit('Mira', { maxHpChange: 60, hp: 100 });
  game.on('Mira', 'concentrate', { on: 'Bless' });
  game.edit('Mira', { maxHpChange: 0 });
  expect(game.get('Mira')).toMatchObject({ hp: 40, injuries: [], concentration: 'Bless' });
  expect(game.due).toEqual([]);
});

test('121 of 240 HP', () => {
  const game = new StoredGame().add('Giant', { maxHp: 240 });
  const levelAt = (hp) => levelOf(game.edit('Giant', { hp }).get('Giant'), game.campaign.rules);
  expect([121, 120].map(levelAt)).toEqual(['bloodied', 'wounded']);
});

test('A hidden creature’s turn starts', () => {
  const game = new StoredGame()
    .add('Lurker', goblin, { hidden: true })
    .fight({ Lurker: 20, Mira: 10 });
  game.next();
  const before = [game.encounter.shownTurn, told(game)];
  game.next();
  expect([game.active, game.encounter.round]).toEqual(['Lurker', 2]);
  expect([game.encounter.shownTurn, told(game)]).toEqual(before);
});

test('Give a creature an alias', () => {
  const game = new StoredGame({ announce: true }).add('Vampire', { kind: 'monster' });
  game.edit('Vampire', { alias: 'Pale lady' }).fight({ Vampire: 20, Mira: 10 });
  game.hit('Vampire', 3);
  game.hit('Mira', 3, { attackerId: game.id('Vampire') });
  game.on('Vampire', 'identify', { skill: 'insight', roll: { total: 20 } });
  expect(told(game).match(/Pale lady/g)).toHaveLength(2);
  expect(told(game)).not.toContain('Vampire');
});

test('Save and reopen hidden, renamed, numbered copies with rolled HP', () => {
  const game = new StoredGame().add(
    'Goblin',
    { ...goblin, maxHp: 11 },
    { count: 3, rollHp: true },
    [1, 1, 2, 3, 6, 6],
  );
  game.edit('Goblin 1', { hidden: true }).edit('Goblin 3', { alias: 'Child' }).reopen();
  expect(game.order.map((name) => game.get(name))).toMatchObject([
    { copy: 1, hidden: true, alias: '', stats: { maxHp: 6 } },
    { copy: 2, hidden: false, alias: '', stats: { maxHp: 9 } },
    { copy: 3, hidden: false, alias: 'Child', stats: { maxHp: 16 } },
  ]);
});

test('Damage one of five goblins', () => {
  const game = new StoredGame().add('Goblin', goblin, { count: 5, initiative: 10 }).fight({});
  const { patches } = game.hit('Goblin 3', 2);
  expect(game.order.map((name) => game.get(name).hp)).toEqual([7, 7, 5, 7, 7]);
  expect(patches.filter(({ path }) => path[0] === 'creatures')).toEqual([
    { path: ['creatures', game.id('Goblin 3'), 'hp'], value: 5 },
  ]);
  expect(publicNameOf(game.get('Goblin 3'))).toBe('Goblin 3');
});

test('Open another encounter during a fight', () => {
  const game = trio().add('Goblin', goblin, { initiative: 12 });
  game.next();
  game.afflict('Goblin', 'poisoned', { until: 'rounds', rounds: 3 }).hit('Goblin', 2);
  const [fight, foe] = [game.encounter, game.get('Goblin')];
  game.spareDice = seededDice(1);
  for (const type of ['createEncounter', 'startFight', 'nextTurn', 'endFight']) game.run({ type });
  game.run({ type: 'passTime', span: 'longRest', count: 1 });
  game.run({ type: 'openEncounter', encounterId: fight.id });
  game.run({ type: 'startFight' });
  expect([game.encounter, game.get('Goblin')]).toEqual([fight, foe]);
});
