import { accessSync, constants, mkdtempSync } from 'node:fs';
import { enableCompileCache, flushCompileCache } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app, Menu } from 'electron';
import { dataFolder } from '../store/data-folder';
import { harden } from './hardening';
import { declarePageScheme, servePages } from './pages';

/** Chromium gives up without a word in a read-only folder. The window must open to say why. */
function writableFolder(): string {
  const folder = dataFolder();
  try {
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    return mkdtempSync(join(tmpdir(), 'woundkeeper-'));
  }
}

/**
 * Readies Chromium to show our pages and nothing else. Call it at once on launch. Two processes
 * cannot share a profile, so the app and the command line each name their own.
 */
export function prepareChromium(profile: 'app' | 'command-line'): void {
  const folder = writableFolder();
  app.setPath('userData', folder);
  app.setPath('sessionData', join(folder, 'chromium', profile));
  // Main's compiled code is kept beside the pages'. Electron quits without letting Node save it.
  enableCompileCache(join(folder, 'chromium', 'main'));
  app.once('quit', () => flushCompileCache());
  // Saves building Electron's default menu.
  Menu.setApplicationMenu(null);
  // A verb's stderr is for its own message, not for Chromium's remarks about the desktop.
  if (profile === 'command-line') app.commandLine.appendSwitch('log-level', '3');
  declarePageScheme();
  harden();
  app.once('ready', servePages);
}
