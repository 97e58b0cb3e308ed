import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme } from 'electron';
import type { BrowserWindowConstructorOptions, WebContents } from 'electron';
import icon from '../../build/icons/window.png?asset';
import { logError } from './log';
import { pageOf, type Role } from './pages';

export type { Role };

const open = new Map<BrowserWindow, Role>();
const roles = new WeakMap<WebContents, Role>();

export const roleOf = (contents: WebContents): Role | undefined => roles.get(contents);

export const windowsOf = (role: Role): BrowserWindow[] =>
  [...open.keys()].filter((window) => open.get(window) === role && !window.isDestroyed());

/** Everything is committed in main, so a reload loses nothing. A crash loop is left to stop. */
function reloadAfterCrash(contents: WebContents, role: Role): void {
  let crashes: number[] = [];
  contents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    void logError(`The ${role} window stopped`, reason);
    crashes = [...crashes.filter((time) => Date.now() - time < 30_000), Date.now()];
    if (role === 'sheets' || crashes.length > 3) return;
    // Navigating from within this event can bring down the main process.
    setImmediate(() => contents.isDestroyed() || contents.reload());
  });
}

/** Opens a window and starts to load its role's page. No option can loosen the sandbox. */
export function createWindow(
  role: Role,
  options: BrowserWindowConstructorOptions = {},
): BrowserWindow {
  const window = new BrowserWindow({
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#161311' : '#efe8da',
    // Elsewhere the icon is part of the executable.
    ...(process.platform === 'linux' && { icon }),
    ...options,
    webPreferences: {
      ...options.webPreferences,
      preload: join(app.getAppPath(), 'out', 'preload', 'index.cjs'),
      additionalArguments: [`--window-role=${role}`],
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
      webviewTag: false,
      spellcheck: false,
    },
  });
  const contents = window.webContents;
  open.set(window, role);
  roles.set(contents, role);
  window.once('closed', () => open.delete(window));
  if (role !== 'dm') window.removeMenu();
  reloadAfterCrash(contents, role);
  contents.on('console-message', ({ level, message }) => {
    if (level === 'error') void logError(`In the ${role} window`, message);
  });
  window.loadURL(pageOf(role)).catch((error) => {
    if (!window.isDestroyed()) void logError(`Loading the ${role} window`, error);
  });
  return window;
}
