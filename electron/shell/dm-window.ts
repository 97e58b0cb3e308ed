import { app, nativeTheme, screen, type BrowserWindow } from 'electron';
import { launchBounds } from './placement';
import { changeSettings, onSettings, settings } from './settings';
import { createWindow } from './windows';

const DEFAULT_SIZE = { width: 1366, height: 768 };

/** Opens the DM's window as it was left. Closing it ends the app. */
export function openDmWindow(): BrowserWindow {
  const { window: saved, theme, zoom } = settings();
  nativeTheme.themeSource = theme;
  const window = createWindow('dm', {
    ...launchBounds(screen.getAllDisplays(), saved, DEFAULT_SIZE),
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
    // A minimised window may have been put away because only the players' screen was left.
    const home = window.isMinimized()
      ? saved?.screen
      : screen.getDisplayMatching(window.getBounds()).id;
    changeSettings({
      window: { ...window.getNormalBounds(), maximized: window.isMaximized(), screen: home },
    });
  });
  window.once('closed', () => app.quit());
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  return window;
}
