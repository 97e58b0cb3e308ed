import type { BrowserWindow } from 'electron';
import { send } from '../shell/ipc';
import { centred } from '../shell/placement';
import { createWindow, windowsOf } from '../shell/windows';
import { currentCampaign, watchCampaign } from '../campaign/current';
import { picturesOf } from './faces';
import { windowedSize, type Screens } from './screens';
import { playersView } from './view';

/** Long enough for the DM's window to draw first, too short for the table to notice. */
const gatheringMs = 40;

let lastSent = '';
const picturesSent = new Set<string | null>();
let gathering: NodeJS.Timeout | undefined;

/** An unchanged view is not sent: even its arrival would tell of something secret. */
function tell(): void {
  gathering = undefined;
  const campaign = currentCampaign()?.campaign;
  const view = playersView(campaign);
  const unsent = view.creatures
    .map(({ face }) => face)
    .filter(({ portrait }) => portrait && !picturesSent.has(portrait));
  if (campaign && unsent.length > 0)
    send('player', 'players.pictures', picturesOf(campaign, unsent));
  for (const { portrait } of unsent) picturesSent.add(portrait);
  const text = JSON.stringify(view);
  if (text !== lastSent) send('player', 'players.view', view);
  lastSent = text;
}

watchCampaign(() => {
  if (windowsOf('player').length > 0) gathering ??= setTimeout(tell, gatheringMs);
});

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
    lastSent = '';
    picturesSent.clear();
    tell();
  });
  return players ? 'fullScreen' : 'window';
}
