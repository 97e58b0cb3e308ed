import { expect, test } from 'vitest';
import { Game } from './game';

const names = (game, name) => game.get(name).conditions.map((condition) => condition.name);

function sustain(game, name, target) {
  const condition = { name, sourceId: game.id('Mira'), sustained: true };
  game.run({ type: 'addCondition', targetIds: [game.id(target)], condition });
}

test('a second spell ends the first, but the effect of a named spell does not', () => {
  const game = new Game().fight({ Mira: 3, Ash: 2, Birch: 1 });
  sustain(game, 'Hold Person', 'Ash');
  sustain(game, 'paralyzed', 'Ash');
  sustain(game, 'hold person', 'Birch');
  expect(names(game, 'Ash')).toEqual(['Hold Person', 'paralyzed']);
  sustain(game, 'Hex', 'Birch');
  expect([names(game, 'Ash'), names(game, 'Birch')]).toEqual([[], ['Hex']]);
  expect(game.get('Mira').concentration).toBe('Hex');
});

test('what a save may end also runs out, in a fight or after it', () => {
  const game = new Game({ characterSaves: 'app' }).fight({ Ash: 1 });
  game.spareDice = () => 1;
  for (const [name, rounds] of [
    ['frightened', 2],
    ['charmed', 10],
  ]) {
    const lasts = { until: 'save', ability: 'wis', dc: 30, rounds };
    game.run({ type: 'addCondition', targetIds: [game.id('Ash')], condition: { name, lasts } });
  }
  game.next();
  expect(names(game, 'Ash')).toEqual(['frightened', 'charmed']);
  game.next();
  expect(names(game, 'Ash')).toEqual(['charmed']);
  game.run({ type: 'endFight' });
  game.run({ type: 'passTime', span: 'minutes', count: 1 });
  expect(names(game, 'Ash')).toEqual([]);
});

test('Legendary Resistance is offered only when failing costs something', () => {
  const limit = { per: 'day', uses: 3 };
  const features = [{ section: 'trait', name: 'Legendary Resistance', text: '', limit }];
  const game = new Game().add('Wyrm', {
    kind: 'monster',
    features,
    immunities: [{ type: 'fire' }],
  });
  const save = { ability: 'dex', dc: 15 };
  game.hit('Wyrm', 10, { type: 'fire', save }, [2]);
  expect(game.questions).toEqual([]);
  game.hit('Wyrm', 10, { type: 'cold', save }, [2]);
  expect(game.questions).toMatchObject([{ kind: 'hitSave', failed: true }]);
});
