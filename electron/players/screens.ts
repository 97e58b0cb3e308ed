import { screen, type BrowserWindow } from 'electron';
import { windowsOf } from '../shell/windows';
import { centred, placeWindows, type Homes, type Placement, type Screen } from '../shell/placement';

export const windowedSize = { width: 960, height: 540 };

/** The system moves windows about for a moment before and after it reports a change of screens. */
const settlingMs = 1500;

const screenOf = (window: BrowserWindow) => screen.getDisplayMatching(window.getBounds()).id;

/** A full-screen or maximised window ignores new bounds until it has been restored. */
function move(window: BrowserWindow, to: Screen, fullScreen = window.isFullScreen()): void {
  const maximized = window.isMaximized();
  const place = () => {
    if (window.isDestroyed()) return;
    if (maximized) window.unmaximize();
    window.setBounds(centred(to, window.getNormalBounds()));
    if (fullScreen) window.setFullScreen(true);
    else if (maximized) window.maximize();
  };
  if (!window.isFullScreen()) return place();
  window.once('leave-full-screen', () => setImmediate(place));
  window.setFullScreen(false);
}

/** Keeps the DM's window on the screen where the DM put it, and the players' on another. */
export class Screens {
  private readonly homes: Homes;
  private readonly dm: BrowserWindow;
  private settling: NodeJS.Timeout | undefined;
  private dragging: NodeJS.Timeout | undefined;
  private putAway = false;
  private arranging = false;

  constructor(dm: BrowserWindow) {
    this.dm = dm;
    this.homes = { dm: screenOf(dm), players: null };
    this.follow(dm);
    screen.on('display-added', () => this.changed());
    screen.on('display-removed', () => this.changed());
    screen.on('display-metrics-changed', (_event, _display, metrics) => {
      if (metrics.includes('bounds')) this.changed();
    });
  }

  /** Where the players' window should open. */
  claim(): Placement {
    if (!this.settling) this.homes.dm = screenOf(this.dm);
    const placement = placeWindows(screen.getAllDisplays(), this.homes);
    this.homes.players = placement.players?.id ?? null;
    return placement;
  }

  /** A move with no change of screens around it is the DM's own doing. */
  follow(window: BrowserWindow): void {
    window.on('move', () => {
      clearTimeout(this.dragging);
      if (!this.settling) this.dragging = setTimeout(() => this.noteHomes(), settlingMs);
      else if (window === this.dm) this.arrange();
    });
  }

  private noteHomes(): void {
    if (this.dm.isDestroyed() || this.dm.isMinimized()) return;
    const [players] = windowsOf('player');
    this.homes.dm = screenOf(this.dm);
    this.homes.players = players && screenOf(players) !== this.homes.dm ? screenOf(players) : null;
  }

  private changed(): void {
    clearTimeout(this.dragging);
    clearTimeout(this.settling);
    this.arrange();
    this.settling = setTimeout(() => {
      this.arrange();
      this.settling = undefined;
    }, settlingMs);
  }

  /** Moving a window raises the very event that calls for this. */
  private arrange(): void {
    if (this.arranging) return;
    this.arranging = true;
    try {
      this.placeBoth();
    } finally {
      this.arranging = false;
    }
  }

  private placeBoth(): void {
    const screens = screen.getAllDisplays();
    if (this.dm.isDestroyed() || screens.length === 0) return;
    const [window] = windowsOf('player');
    if (!window) this.homes.players = null;
    const { dm, players } = placeWindows(screens, this.homes);

    if (dm) {
      this.homes.dm = dm.id;
      if (screenOf(this.dm) !== dm.id) move(this.dm, dm);
      if (this.putAway) this.dm.restore();
    } else this.dm.minimize();
    this.putAway = !dm;

    if (!window) return;
    if (players && (screenOf(window) !== players.id || this.homes.players !== players.id))
      move(window, players, true);
    // Its screen has gone: full screen, it would cover the DM's.
    else if (!players && dm && this.homes.players !== null) move(window, dm, false);
    this.homes.players = players?.id ?? null;
  }
}
