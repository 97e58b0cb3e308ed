import { expect, test } from 'vitest';
import { bestiary } from '../../electron/library/bestiary';
import { seededDice } from '../engine/game';
import { randomCommands, unlessRefused } from '../engine/random-play';
import { StoredGame } from './stored-game';
import { snapshotOf } from './snapshot';

const place = { locationId: 'arm', side: 'left' };
const parts = (amount, type = null) => [{ amount, type }];
const fight = (rules) =>
  new StoredGame(rules)
    .add('Mira', { resistances: [{ type: 'fire' }] })
    .add('Ogre', { kind: 'monster', maxHp: 60 })
    .fight({ Mira: 20, Tam: 15, Ogre: 10 });

test.each([
  ['amount', { parts: parts(4) }, [], 36, []],
  ['type', { parts: parts(14, 'fire') }, [], 33, []],
  ['critical', { crit: true }, [6], 26, [['arm', 1, 1]]],
])('amends the %s', (_, changes, faces, hp, injuries) => {
  const game = fight();
  game.hit('Mira', 14, { place });
  game.amend(changes, faces);
  expect([game.get('Mira').hp, game.injuries('Mira')]).toEqual([hp, injuries]);
  expect(game.log.match(/Mira takes/g)).toHaveLength(1);
});

test('another target takes the wound’s dice and place', () => {
  const game = fight();
  game.hit('Mira', 5, { crit: true }, [1, 4, 5]);
  game.answer({ place });
  game.amend({ targets: [{ id: game.id('Tam') }] });
  expect([game.get('Mira').hp, game.injuries('Mira')]).toEqual([40, []]);
  expect(game.injuries('Tam')).toEqual([['arm', 2, 2]]);
  expect(Object.values(game.campaign.history).map((wound) => wound.creatureId)).toEqual([
    game.id('Tam'),
  ]);
});

test('only the extra dice are rolled, and typed ones are kept', () => {
  const game = fight({ characterDice: 'table' });
  game.hit('Mira', 5, { crit: true, place });
  game.answer({ faces: [1, 3, 4] });
  game.amend({ parts: parts(20) }, [7]);
  expect(game.log).toContain('d10: 1, 3, 4, 7 → Severity 3, Duration 2');
});

test('amended away and back, the same dice and the same answer apply', () => {
  const game = fight();
  game.hit('Mira', 5, { crit: true }, [1, 4, 5]);
  game.answer({ place });
  const first = game.campaign;
  game.amend({ crit: false });
  expect([game.injuries('Mira'), game.campaign.history]).toEqual([[], {}]);
  game.reopen();
  game.amend({ crit: true });
  expect(game.campaign).toEqual(first);
});

test('an amendment is undone and redone in one step, log and all', () => {
  const game = fight();
  game.hit('Mira', 14);
  game.next();
  const before = [game.campaign, game.log];
  game.amend({ crit: true }, [5]);
  game.answer({ place });
  const after = [game.campaign, game.log];
  game.undo();
  expect([game.campaign, game.log]).toEqual(before);
  game.redo();
  expect([game.campaign, game.log]).toEqual(after);
});

test('a typed concentration save meets the new DC', () => {
  const game = fight({ effectAndDuration: false });
  game.on('Mira', 'concentrate', { on: 'Bless' });
  game.hit('Mira', 30);
  game.answer({ total: 12 });
  expect(game.get('Mira').concentration).toBe(null);
  game.amend({ parts: parts(3) });
  expect(game.get('Mira').concentration).toBe('Bless');
});

test('later rolls keep their own dice', () => {
  const game = fight();
  game.hit('Ogre', '2d8', {}, [8, 8]);
  game.run({ type: 'heal', targetIds: [game.id('Ogre')], amount: '1d8' }, [2]);
  game.amend({ parts: parts(10) });
  expect(game.get('Ogre').hp).toBe(52);
});

test('later turns are played again, and a step that cannot be is named', () => {
  const game = fight();
  game.hit('Ogre', 60);
  game.next();
  game.on('Ogre', 'revive', { hp: 1 });
  game.amend({ parts: parts(6) });
  expect([game.active, game.get('Ogre').hp]).toEqual(['Tam', 54]);
  expect(game.log).toContain('no longer applies. Ogre is not dead.');
  const { serial } = game.campaign;
  game.undo();
  expect(game.campaign.serial).toBe(serial);
});

test('a monster’s wound stays where it was', () => {
  const game = fight();
  game.hit('Ogre', 5, { crit: true }, [5]);
  const { injuries } = game.get('Ogre');
  game.amend({ parts: parts(6) });
  expect(game.get('Ogre').injuries).toEqual(injuries);
});

test('a rolled attack is not rolled again', () => {
  const game = fight();
  game.run({ type: 'addCreatures', stats: bestiary.get('srd.goblin'), initiative: 1 });
  game.use('Goblin', 'Scimitar', ['Mira'], {}, [15, 3]);
  game.amend({ parts: parts(9, 'slashing') });
  game.amend({ targets: [{ id: game.id('Tam') }] });
  expect([game.get('Mira').hp, game.get('Tam').hp]).toEqual([40, 31]);
  expect(game.encounter.attacks).toHaveLength(1);
});

test('an area keeps its saves, rolled or typed', () => {
  const game = fight();
  const targets = ['Tam', 'Ogre'].map((name) => ({ id: game.id(name) }));
  game.run({ type: 'hit', parts: parts(10), targets, save: { ability: 'dex', dc: 14 } }, [18]);
  game.answer({ total: 3 });
  game.amend({ parts: parts(16) });
  expect([game.get('Tam').hp, game.get('Ogre').hp, game.due]).toEqual([24, 52, []]);
});

test('there is no hit to amend once time has passed', () => {
  const game = new StoredGame().add('Mira');
  game.hit('Mira', 3);
  game.run({ type: 'passTime', span: 'minutes', count: 1 });
  expect(() => game.amend({})).toThrow('There is no recent hit to amend.');
});

test.each([1, 2, 3, 4])('amending a hit to itself changes nothing: seed %i', (seed) => {
  const game = new StoredGame();
  const next = randomCommands(seed);
  game.spareDice = seededDice(seed);
  const { current } = game;
  let amended = 0;
  for (let tried = 1; tried <= 200; tried++) {
    unlessRefused(() => current.run(next(current.campaign)));
    const before = current.campaign;
    if (tried % 7 || !snapshotOf(current).position.amendable) continue;
    game.amend({});
    amended++;
    expect({ ...current.campaign, results: [] }).toEqual({ ...before, results: [] });
  }
  expect(amended).toBeGreaterThan(0);
});
