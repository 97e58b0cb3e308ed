import type { BrowserWindow } from 'electron';
import { send } from '../shell/ipc';
import { centred } from '../shell/placement';
import { createWindow } from '../shell/windows';
import { currentCampaign, watchCampaign } from '../campaign/current';
import { Feed } from './feed';
import { windowedSize, type Screens } from './screens';

let feed: Feed | undefined;

watchCampaign((open, change) => feed?.follow(open?.campaign, change?.patches));

function stopFeed(): void {
  feed?.stop();
  feed = undefined;
}

/** The page can ask for nothing, so its keys are read here. */
function readKeys(window: BrowserWindow): void {
  window.webContents.on('before-input-event', (_event, { type, key, control, meta, shift }) => {
    if (type !== 'keyDown') return;
    const name = key.toLowerCase();
    if (name === 'f11' || name === 'f') window.setFullScreen(!window.isFullScreen());
    else if (name === 'escape') window.setFullScreen(false);
    else if (name === 'p' && shift && (control || meta)) window.close();
  });
}

export function openPlayersWindow(screens: Screens): 'window' | 'fullScreen' {
  const { dm, players } = screens.claim();
  const home = players ?? dm;
  const window = createWindow('player', {
    ...(home ? centred(home, windowedSize) : windowedSize),
    minWidth: 480,
    minHeight: 270,
    show: false,
  });
  // The DM's typing must go on reaching the DM's window.
  window.showInactive();
  if (players) window.setFullScreen(true);
  screens.follow(window);
  readKeys(window);
  window.webContents.on('did-finish-load', () => {
    stopFeed();
    feed = new Feed(currentCampaign()?.campaign, (event, payload) =>
      send('player', event, payload as never),
    );
  });
  window.on('closed', stopFeed);
  return players ? 'fullScreen' : 'window';
}
