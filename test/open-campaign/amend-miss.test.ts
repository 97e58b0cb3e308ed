import { expect, test } from 'vitest';
import { bestiary } from '../../electron/library/bestiary';
import { StoredGame } from './stored-game';

/** An ogre has missed Tam with a 14, and a turn has passed. */
function missed() {
  const game = new StoredGame({ effectAndDuration: false })
    .add('Tam', { ac: 16 })
    .add('Mira', { ac: 12 });
  game.run({ type: 'addCreatures', stats: bestiary.get('srd.ogre'), initiative: 20 });
  game.fight({ Tam: 2, Mira: 1 });
  game.use('Ogre', 'Greatclub', ['Tam'], {}, [8]);
  game.next();
  return game;
}

function redo(game, name, roll, faces?) {
  const attack = { targetId: game.id(name), roll };
  game.change((open) => open.amend({ hitId: game.hitIds[0], attack }), faces);
}

const hp = (game) => ['Tam', 'Mira'].map((name) => game.get(name).hp);

test('a miss at the wrong row keeps its roll, and hits the right one', () => {
  const game = missed();
  const { activeId } = game.encounter;
  redo(game, 'Mira', undefined, [3, 4]);
  expect([hp(game), game.encounter.activeId]).toEqual([[40, 29], activeId]);
  game.undo();
  expect(hp(game)).toEqual([40, 40]);
});

test('a miss with the right total is a hit, which can be amended like any other', () => {
  const game = missed();
  redo(game, 'Tam', { total: 16 }, [3, 4]);
  expect(hp(game)).toEqual([29, 40]);
  game.reopen();
  game.amend({ parts: [{ amount: 5, type: 'bludgeoning' }] });
  expect(hp(game)).toEqual([35, 40]);
});

test('an amended total stays when the miss is then moved', () => {
  const game = missed();
  redo(game, 'Tam', { total: 11 });
  redo(game, 'Mira', undefined);
  expect(hp(game)).toEqual([40, 40]);
});

test('a miss that was a natural 20 rolls its dice twice', () => {
  const game = missed();
  redo(game, 'Tam', { die: 20 }, [1, 2, 3, 4]);
  expect(hp(game)).toEqual([26, 40]);
});

test('the last hit opens first, and a miss after it is the next', () => {
  const game = missed();
  game.hit('Mira', 3);
  game.use('Ogre', 'Greatclub', ['Tam'], {}, [2]);
  const { missed: wasMiss, laterId } = game.current.hitToAmend();
  expect([wasMiss, game.current.hitToAmend(laterId).missed]).toEqual([undefined, true]);
});

test('a miss cannot move to one who came later', () => {
  const game = missed().add('Late', {}, { initiative: 0 });
  expect(() => redo(game, 'Late', undefined)).toThrow('Late was not there yet');
});
