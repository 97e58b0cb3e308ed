import { app, dialog, type BrowserWindow } from 'electron';
import { verbArguments } from './cli/arguments';
import { prepareChromium } from './shell/chromium';
import { openDmWindow } from './shell/dm-window';
import { logError, messageOf } from './shell/log';

async function openApp(): Promise<void> {
  prepareChromium('app');
  if (!app.requestSingleInstanceLock()) return app.exit();
  process.on('uncaughtException', (error) => void logError('Uncaught', error));
  process.on('unhandledRejection', (error) => void logError('Unhandled', error));
  await app.whenReady();
  const window = openDmWindow();

  // The page's process boots meanwhile. These imports are bundled as require calls, so they are in
  // place before the first request is read.
  (await import('./campaign/handlers')).serveCampaigns();
  (await import('./backups/handlers')).serveBackups(window);
  await (await import('./shell/ipc')).afterFirstAnswer(() => serveTheRest(window));
}

/** The first screen needs none of this, so it loads while the page draws. */
async function serveTheRest(window: BrowserWindow): Promise<void> {
  (await import('./shell/handlers')).serveShell(window);
  (await import('./players/handlers')).servePlayers(window);
  (await import('./players/phones/handlers')).servePhones();
  (await import('./library/handlers')).serveLibrary();
  (await import('./forecast/handlers')).serveForecasts();
  (await import('./recap/handlers')).serveRecap();
  (await import('./transfer/handlers')).serveTransfer();
  (await import('./print/handlers')).servePrint();
}

async function giveUp(error: unknown): Promise<void> {
  await logError('Starting', error).catch(() => console.error(error));
  // Before then, Linux shows no dialog.
  await app.whenReady();
  dialog.showErrorBox('Woundkeeper could not start', messageOf(error));
  app.exit(1);
}

const args = verbArguments(process.argv.slice(1), Boolean(process.defaultApp));
if (args.length > 0) void import('./cli/in-electron').then(({ runAndExit }) => runAndExit(args));
else openApp().catch(giveUp);
