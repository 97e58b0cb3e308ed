import type { BrowserWindow } from 'electron';
import { handle } from '../shell/ipc';
import { windowsOf } from '../shell/windows';
import { Screens } from './screens';

export function servePlayers(dm: BrowserWindow): void {
  const screens = new Screens(dm);
  handle({
    'players.toggle': async () => {
      const { openPlayersWindow } = await import('./window');
      const [open] = windowsOf('player');
      open?.destroy();
      return open ? 'closed' : openPlayersWindow(screens);
    },
  });
}
