import { app, nativeTheme, screen, type BrowserWindow, type Rectangle } from 'electron';
import { changeSettings, onSettings, settings } from './settings';
import { createWindow } from './windows';

const DEFAULT_SIZE = { width: 1366, height: 768 };

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));

/** Where the window last stood, brought wholly onto a screen that is still plugged in. */
function place(saved: Rectangle | null): Partial<Rectangle> {
  const area = (saved ? screen.getDisplayMatching(saved) : screen.getPrimaryDisplay()).workArea;
  const width = Math.min((saved ?? DEFAULT_SIZE).width, area.width);
  const height = Math.min((saved ?? DEFAULT_SIZE).height, area.height);
  if (!saved) return { width, height };
  const x = clamp(saved.x, area.x, area.x + area.width - width);
  const y = clamp(saved.y, area.y, area.y + area.height - height);
  return { x, y, width, height };
}

/** Opens the DM's window as it was left. Closing it ends the app. */
export function openDmWindow(): BrowserWindow {
  const { window: saved, theme, zoom } = settings();
  nativeTheme.themeSource = theme;
  const window = createWindow('dm', {
    ...place(saved),
    minWidth: 800,
    minHeight: 500,
    title: 'Woundkeeper',
    webPreferences: { zoomFactor: zoom },
  });
  if (saved?.maximized) window.maximize();

  const applySettings = () => {
    nativeTheme.themeSource = settings().theme;
    if (!window.isDestroyed()) window.webContents.setZoomFactor(settings().zoom);
  };
  onSettings(applySettings);
  // Chromium remembers a zoom of its own for each origin.
  window.webContents.on('did-navigate', applySettings);

  window.on('close', () => {
    changeSettings({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } });
  });
  window.once('closed', () => app.quit());
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  return window;
}
