import { describe, expect, test, vi } from 'vitest';
import { momentMs } from '../../electron/players/moments';
import { WatchedGame } from './watched-game';

const place = { locationId: 'arm', side: 'left' };
const fight = (mira = {}) =>
  new WatchedGame({ characterSaves: 'table', characterDice: 'app' })
    .add('Mira', mira)
    .add('Ogre', { kind: 'monster' })
    .fight({ Ogre: 20, Tam: 15, Mira: 10 });
const maim = (game, name = 'Mira') => game.hit(name, 5, { crit: true, place }, [6]);

test('a wound is shown with its place, its effects and when it may mend, and then goes', () => {
  const game = fight().injure('Mira', 'armor', 2, 3);
  expect(game.all('players.moments')).toEqual([
    [
      {
        ...{ kind: 'wound', who: 'Mira', face: { emblem: 'neutral', portrait: null } },
        ...{ name: 'Armor', part: 'torso', side: null, course: { severity: 2, duration: 3 } },
        effects: ['−1 AC'],
        mends: expect.stringMatching(/DC 17 .* long rest/),
      },
    ],
  ]);
  vi.advanceTimersByTime(momentMs - 100);
  expect(game.moments).toHaveLength(1);
  vi.advanceTimersByTime(200);
  expect(game.moments).toEqual([]);
});

test('it waits for its place, however long the DM takes', () => {
  const game = fight();
  game.hit('Mira', 5, { crit: true }, [6]);
  vi.advanceTimersByTime(3 * momentMs);
  expect(game.all('players.moments')).toEqual([]);
  game.answer({ place });
  expect(game.moments).toEqual(['Mira wound Left arm']);
});

describe('against one who could still react', () => {
  const rogue = { classes: [{ name: 'Rogue', level: 5 }] };

  test('it waits until the turn passes', () => {
    const game = fight(rogue);
    maim(game);
    vi.advanceTimersByTime(3 * momentMs);
    expect(game.all('players.moments')).toEqual([]);
    game.next();
    expect(game.moments).toEqual(['Mira wound Left arm']);
  });

  test('it is never shown if the reaction undoes it', () => {
    const game = fight(rogue);
    game.hit('Mira', 25, { place });
    expect(game.injuries('Mira')).toHaveLength(1);
    game.react('Uncanny Dodge');
    game.next();
    expect(game.all('players.moments')).toEqual([]);
  });

  test('an old hit holds back no later wound', () => {
    const game = fight(rogue);
    game.hit('Mira', 1);
    game.next();
    expect(game.injure('Mira', 'head', 1, 2).moments).toEqual(['Mira wound Head']);
  });
});

test('undo takes it off the screen, and Amend moves it to the right character', () => {
  const game = fight();
  maim(game);
  game.undo();
  expect(game.moments).toEqual([]);
  game.redo();
  expect(game.moments).toEqual(['Mira wound Left arm']);
  game.amend({ targets: [{ id: game.id('Tam') }] });
  expect(game.moments).toEqual(['Tam wound Left arm']);
});

test('a cure has a moment, and undoing it is no new wound', () => {
  const game = fight().injure('Mira', 'head', 1, 1);
  game.run({ type: 'heal', targetIds: [game.id('Mira')], amount: 1, spellLevel: 9 });
  expect(game.moments).toEqual(['Mira healed Head']);
  game.undo();
  expect(game.moments).toEqual([]);
});

test('a save that eases a wound has one, and the DM’s corrections have none', () => {
  const game = fight().injure('Tam', 'armor', 7, 1);
  vi.advanceTimersByTime(momentMs);
  game.next();
  game.next();
  game.answer({ total: 40 }, [1]);
  expect(game.moments).toEqual(['Tam eased Armor']);
  vi.advanceTimersByTime(momentMs);
  const injuryId = game.get('Tam').injuries[0].id;
  game.on('Tam', 'editInjury', { injuryId, changes: { severity: 1 } });
  expect(game.moments).toEqual([]);
  game.on('Tam', 'removeInjury', { injuryId });
  expect(game.moments).toEqual([]);
});

test('a fourth waits for room, and then has its full time', () => {
  const game = fight();
  for (const locationId of ['head', 'armor', 'general', 'eye'])
    game.injure('Mira', locationId, 1, 2);
  expect(game.moments).toHaveLength(3);
  vi.advanceTimersByTime(1.9 * momentMs);
  expect(game.moments).toEqual(['Mira wound Eye']);
});

test('there is none for a monster, the dead, or one who conceals, even when it stops', () => {
  const game = fight().edit('Mira', { concealing: true });
  maim(game);
  maim(game, 'Ogre');
  game.edit('Mira', { concealing: false });
  game.hit('Tam', 200, { crit: true, place });
  expect(game.all('players.moments')).toEqual([]);
});

test('one at full hit points who is maimed is not called uninjured', () => {
  const game = fight().injure('Mira', 'arm', 7, 5);
  const labels = game
    .all('players.view')
    .at(-1)
    .creatures.map(({ level }) => level?.label);
  expect(labels).toEqual([undefined, 'Uninjured', 'Full HP']);
});
