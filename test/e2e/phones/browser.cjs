// A plain Chromium to stand in for phones. The tests open its windows.
/* eslint @typescript-eslint/no-require-imports: off -- Electron loads this as CommonJS */
const { app, BrowserWindow } = require('electron');

app.setPath('userData', process.env.PHONE_PROFILE);
app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1');
app.on('window-all-closed', () => {});

let opened = 0;

/** Each has a session of its own, as each phone has its own connections. */
globalThis.openPhone = () => {
  const webPreferences = { partition: `phone ${++opened}`, backgroundThrottling: false };
  const window = new BrowserWindow({ width: 360, height: 640, show: false, webPreferences });
  window.showInactive();
  void window.loadURL('about:blank');
  return window.id;
};
