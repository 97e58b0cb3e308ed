import { join } from 'node:path';
import { app, Menu } from 'electron';
import { dataFolder } from './data-folder';
import { harden } from './hardening';
import { declarePageScheme, servePages } from './pages';

/**
 * Readies Chromium to show our pages and nothing else. Call it at once on launch. Two processes
 * cannot share a profile, so the app and the command line each name their own.
 */
export function prepareChromium(profile: 'app' | 'command-line'): void {
  app.setPath('userData', dataFolder());
  app.setPath('sessionData', join(dataFolder(), 'chromium', profile));
  // Saves building Electron's default menu.
  Menu.setApplicationMenu(null);
  // A verb's stderr is for its own message, not for Chromium's remarks about the desktop.
  if (profile === 'command-line') app.commandLine.appendSwitch('log-level', '3');
  declarePageScheme();
  harden();
  app.once('ready', servePages);
}
