import { app, type BrowserWindow } from 'electron';
import { dataFolder } from '../store/data-folder';
import { handle, send } from './ipc';
import { installMenu } from './menu';
import { changeSettings, onSettings, settings } from './settings';

export function serveShell(window: BrowserWindow): void {
  handle({
    'settings.get': settings,
    'settings.set': changeSettings,
    'app.about': () => ({
      version: app.getVersion(),
      electron: process.versions.electron,
      dataFolder: dataFolder(),
    }),
  });
  onSettings((now) => send('dm', 'settings', now));
  installMenu(window);
}
