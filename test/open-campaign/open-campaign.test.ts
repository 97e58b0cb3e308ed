import * as v from 'valibot';
import { expect, test } from 'vitest';
import { applyPatches } from '@shared/patch';
import { Refusal } from '@shared/refusal';
import { nameOf } from '@shared/rules/names';
import { partyOf } from '@shared/rules/roster';
import { Campaign } from '@shared/schema/campaign';
import { seededDice } from '../engine/game';
import { randomCommands, unlessRefused } from '../engine/random-play';
import { StoredGame } from './stored-game';
import { snapshotOf } from './snapshot';

const position = (game) => snapshotOf(game.current).position;

test.each([1, 2, 3, 4, 5, 6])(
  'random play, amendments too, undoes, redoes and reopens: seed %i',
  (seed) => {
    const game = new StoredGame();
    const [next, roll] = [randomCommands(seed), seededDice(seed)];
    game.spareDice = roll;
    const states = [game.campaign];
    let shown = game.campaign;
    for (let tried = 0; tried < 200; tried++) {
      const { current } = game;
      const changes = { crit: roll(2) === 1, parts: [{ amount: roll(30), type: null }] };
      const luck = roll(12);
      const change = unlessRefused(() => {
        if (luck === 1) return current.undo();
        return luck === 2 ? game.amend(changes) : current.run(next(current.campaign));
      });
      if (!change) continue;
      shown = applyPatches(shown, change.patches);
      states[change.position.step] = current.campaign;
    }
    const end = game.current.campaign;
    const { step } = position(game);
    expect(v.is(Campaign, end)).toBe(true);
    expect(shown).toEqual(end);
    game.reopen();
    expect(game.campaign).toEqual(end);

    for (let at = step; at > 0; at--) {
      game.current.undo();
      if (at % 5 === 1) expect(game.current.campaign).toEqual(states[at - 1]);
    }
    expect(() => game.undo()).toThrow(Refusal);
    game.reopen();
    expect(game.campaign).toEqual(states[0]);
    for (let at = 0; at < step; at++) game.current.redo();
    game.reopen();
    expect(game.campaign).toEqual(end);
  },
);

test('answers join the step that raised them, across a restart', () => {
  const game = new StoredGame({ characterDice: 'table' }).fight({ Mira: 10 });
  const before = game.campaign;
  game.hit('Mira', 5, { crit: true });
  game.answer({ faces: [4] });
  game.reopen();
  expect(game.due).toEqual(['location']);
  game.answer({ place: { locationId: 'head' } });
  const { campaign, log } = game;
  expect(position(game).undo.label).toBe('5 damage to Mira');
  game.undo();
  expect(game.campaign).toEqual(before);
  game.redo();
  expect([game.campaign, game.log]).toEqual([campaign, log]);
});

test('an answer that comes after other play is a step of its own', () => {
  const game = new StoredGame().fight({ Mira: 10, Tam: 5 });
  game.hit('Mira', 5, { crit: true }, [4]);
  game.next();
  game.answer({ place: { locationId: 'head' } });
  game.undo();
  expect([game.active, game.due[0]]).toEqual(['Tam', 'location']);
});

test('a refused command leaves no step', () => {
  const game = new StoredGame().add('Mira');
  const before = snapshotOf(game.current);
  expect(() => game.next()).toThrow('No fight is running.');
  expect(snapshotOf(game.current)).toEqual(before);
});

test('undoing a deletion puts a character back in its place in the party', () => {
  const game = new StoredGame().add('Mira').add('Tam');
  game.on('Mira', 'deleteCreature');
  game.undo();
  expect(partyOf(game.campaign).map(nameOf)).toEqual(['Mira', 'Tam']);
});
