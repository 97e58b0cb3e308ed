import type { Display, Rectangle } from 'electron';
import type { Settings } from '@shared/settings';
import { within } from '@shared/within';

type Size = Pick<Rectangle, 'width' | 'height'>;

export type Screen = Pick<Display, 'id' | 'internal' | 'workArea'>;

/** The screen that each window was on before screens came or went. */
export interface Homes {
  /** Null before the first launch. */
  dm: number | null;
  /** Null while the players' window is closed, or shares the DM's screen. */
  players: number | null;
}

export interface Placement {
  /** Null when the players' screen is the only one left: the DM's window must keep out of sight. */
  dm: Screen | null;
  /** Null when there is no screen to spare. */
  players: Screen | null;
}

const area = ({ workArea }: Screen) => workArea.width * workArea.height;

/** Who gets which screen. The order of `screens`, and which is primary, count for nothing. */
export function placeWindows(screens: Screen[], homes: Homes): Placement {
  // From the likeliest laptop to the likeliest television.
  const ranked = screens.toSorted(
    (a, b) => Number(b.internal) - Number(a.internal) || area(a) - area(b) || a.id - b.id,
  );
  const dm = ranked.find(({ id }) => id === homes.dm) ?? ranked.find((s) => s.id !== homes.players);
  const spare = ranked.filter((screen) => screen !== dm);
  const players = spare.find(({ id }) => id === homes.players) ?? spare.at(-1);
  return { dm: dm ?? null, players: players ?? null };
}

/**
 * Where the DM's window opens: on the screen where it last stood, or else the likeliest laptop.
 * Coordinates cannot name a screen, since a television may have taken them while the app was closed.
 */
export function launchBounds(
  screens: Screen[],
  saved: Settings['window'],
  firstSize: Size,
): Rectangle | Size {
  const { dm } = placeWindows(screens, { dm: saved?.screen ?? null, players: null });
  if (!dm) return firstSize;
  const middle = centred(dm, saved ?? firstSize);
  if (!saved) return middle;
  const { x, y, width, height } = dm.workArea;
  return {
    ...middle,
    x: within(saved.x, x, x + width - middle.width),
    y: within(saved.y, y, y + height - middle.height),
  };
}

/** In the middle of a screen, shrunk to fit. */
export function centred({ workArea }: Screen, size: Size): Rectangle {
  const width = Math.min(size.width, workArea.width);
  const height = Math.min(size.height, workArea.height);
  const x = workArea.x + Math.floor((workArea.width - width) / 2);
  const y = workArea.y + Math.floor((workArea.height - height) / 2);
  return { x, y, width, height };
}
