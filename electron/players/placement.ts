import type { Display, Rectangle } from 'electron';

export type Screen = Pick<Display, 'id' | 'internal' | 'workArea'>;

/** The screen that each window was on before screens came or went. */
export interface Homes {
  dm: number;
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

/** In the middle of a screen, shrunk to fit. */
export function centred(
  { workArea }: Screen,
  size: Pick<Rectangle, 'width' | 'height'>,
): Rectangle {
  const width = Math.min(size.width, workArea.width);
  const height = Math.min(size.height, workArea.height);
  const x = workArea.x + Math.floor((workArea.width - width) / 2);
  const y = workArea.y + Math.floor((workArea.height - height) / 2);
  return { x, y, width, height };
}
