import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centred, launchBounds, placeWindows } from '../../electron/shell/placement';

const screen = (id, width, internal = false, x = 0) => ({
  id,
  internal,
  workArea: { x, y: 0, width, height: (width * 9) / 16 },
});
const laptop = screen(1, 2560, true);
const monitor = screen(2, 1280);
const tv = screen(3, 1920, false, -1920);

test.each([
  ['one screen is shared', [laptop], 1, null, laptop, null],
  ['a new screen is the players’, even as the primary', [tv, laptop], 1, null, laptop, tv],
  ['the players get the largest outside screen', [laptop, tv, monitor], 1, null, laptop, tv],
  ['the players keep the screen they were given', [laptop, tv, monitor], 1, 2, laptop, monitor],
  ['the DM keeps an outside screen', [laptop, monitor, tv], 2, null, monitor, tv],
  ['the players’ screen is unplugged', [laptop], 1, 3, laptop, null],
  ['the DM’s screen is unplugged', [tv, laptop], 2, 3, laptop, tv],
  ['the lid is closed, and only the players’ screen is left', [tv], 1, 3, null, tv],
  ['the lid is closed with no players’ window open', [monitor], 1, null, monitor, null],
])('%s', (_, screens, dmHome, playersHome, dm, players) => {
  expect(placeWindows(screens, { dm: dmHome, players: playersHome })).toEqual({ dm, players });
});

test('whatever is plugged in, the DM’s window keeps off the players’ screen and off any new one', () => {
  const all = [laptop, monitor, tv, screen(4, 3840)];
  const homes = fc.shuffledSubarray([1, 2, 3, 4, null], { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(fc.shuffledSubarray(all, { minLength: 1 }), homes, (screens, [dm, players]) => {
      fc.pre(dm !== null);
      const placed = placeWindows(screens, { dm, players });
      expect(placed.dm).not.toBe(placed.players);
      expect(placed.dm?.id).not.toBe(players);
      if (screens.some(({ id }) => id === dm)) expect(placed.dm.id).toBe(dm);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a window is centred, and shrunk to fit', () => {
  expect(centred(tv, { width: 920, height: 2000 })).toEqual({
    x: -1420,
    y: 0,
    width: 920,
    height: 1080,
  });
});

test('at launch the DM’s window goes to its own screen, whoever has taken its coordinates', () => {
  const size = { width: 900, height: 600 };
  const saved = { x: 100, y: 50, ...size, maximized: false, screen: laptop.id };
  const moved = screen(laptop.id, 2560, true, 1920);
  const screens = [screen(tv.id, 1920), moved];
  expect(launchBounds([tv, laptop], saved, size)).toEqual({ x: 100, y: 50, ...size });
  expect(launchBounds(screens, saved, size).x).toBe(1920);
  expect(launchBounds(screens, { ...saved, screen: 99 }, size).x).toBe(1920);
  expect(launchBounds(screens, null, size).x).toBe(2750);
  expect(launchBounds(screens, { ...saved, screen: tv.id }, size).x).toBe(100);
});
