import { appendFileSync } from 'node:fs';
import { Menu, shell, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuAction } from '@shared/ipc/app';
import { ZOOM_STEPS, type Settings } from '@shared/settings';
import { dataFolder } from '../store/data-folder';
import { send } from './ipc';
import { logFile } from './log';
import { changeSettings, onSettings, settings } from './settings';

const mac = process.platform === 'darwin';
const separator: Item = { type: 'separator' };

const action = (label: string, id: MenuAction, accelerator?: string): Item => ({
  id,
  label,
  accelerator,
  click: () => send('dm', 'menu', id),
});

/**
 * The page handles these keys itself. macOS passes the ones that it leaves on to the menu, and
 * those are meant for a text field.
 */
const history = (window: BrowserWindow, label: string, id: 'undo' | 'redo', key: string): Item => ({
  ...action(label, id, key),
  registerAccelerator: false,
  click: (_item, _window, { triggeredByAccelerator }) =>
    triggeredByAccelerator ? window.webContents[id]() : send('dm', 'menu', id),
});

const theme = (label: string, name: Settings['theme']): Item => ({
  id: `theme.${name}`,
  label,
  type: 'radio',
  checked: settings().theme === name,
  click: () => changeSettings({ theme: name }),
});

const zoom = (label: string, key: string, next: (now: number) => number | undefined): Item => ({
  label,
  accelerator: `CmdOrCtrl+${key}`,
  click: () => changeSettings({ zoom: next(settings().zoom) }),
});

function openLog(): void {
  appendFileSync(logFile(), '');
  void shell.openPath(logFile());
}

const about = action('About Woundkeeper', 'about');

const macAppMenu: Item = {
  role: 'appMenu',
  submenu: [
    about,
    separator,
    { role: 'services' },
    separator,
    { role: 'hide' },
    { role: 'hideOthers' },
    { role: 'unhide' },
    separator,
    { role: 'quit' },
  ],
};

const template = (window: BrowserWindow): Item[] => [
  ...(mac ? [macAppMenu] : []),
  {
    label: '&File',
    submenu: [
      action('New Campaign…', 'campaign.new', 'CmdOrCtrl+Shift+N'),
      separator,
      action('Import…', 'import', 'CmdOrCtrl+O'),
      action('Export…', 'export', 'CmdOrCtrl+Shift+E'),
      separator,
      { role: mac ? 'close' : 'quit' },
    ],
  },
  {
    label: '&Edit',
    submenu: [
      history(window, 'Undo', 'undo', 'CmdOrCtrl+Z'),
      history(window, 'Redo', 'redo', 'CmdOrCtrl+Shift+Z'),
      separator,
      { role: 'cut' },
      { role: 'copy' },
      { role: 'paste' },
      { role: 'selectAll' },
    ],
  },
  {
    label: '&View',
    submenu: [
      action('Encounter', 'screen.encounter', 'CmdOrCtrl+1'),
      action('Party', 'screen.party', 'CmdOrCtrl+2'),
      action('Library', 'screen.library', 'CmdOrCtrl+3'),
      action('Print', 'screen.print', 'CmdOrCtrl+4'),
      action('Campaign', 'screen.campaign', 'CmdOrCtrl+5'),
      separator,
      action('Players’ Window', 'players', 'CmdOrCtrl+Shift+P'),
      action('Players’ Phones…', 'phones'),
      action('Find Any Action…', 'palette', 'CmdOrCtrl+K'),
      separator,
      {
        label: 'Theme',
        submenu: [theme('System', 'system'), theme('Dark', 'dark'), theme('Light', 'light')],
      },
      zoom('Zoom In', '=', (now) => ZOOM_STEPS.find((step) => step > now)),
      zoom('Zoom Out', '-', (now) => ZOOM_STEPS.findLast((step) => step < now)),
      zoom('Actual Size', '0', () => 1),
      { role: 'togglefullscreen' },
      ...(import.meta.env.DEV ? [{ role: 'toggleDevTools' } as const] : []),
    ],
  },
  ...(mac ? [{ role: 'windowMenu' } as const] : []),
  {
    role: 'help',
    submenu: [
      action('Manual', 'manual', 'F1'),
      action('Keyboard Shortcuts', 'keys'),
      separator,
      { label: 'Open Data Folder', click: () => void shell.openPath(dataFolder()) },
      { label: 'Open Error Log', click: openLog },
      ...(mac ? [] : [separator, about]),
    ],
  },
];

export function installMenu(window: BrowserWindow): void {
  const menu = Menu.buildFromTemplate(template(window));
  Menu.setApplicationMenu(menu);
  onSettings((now) => {
    const item = menu.getMenuItemById(`theme.${now.theme}`);
    if (item) item.checked = true;
  });
}
