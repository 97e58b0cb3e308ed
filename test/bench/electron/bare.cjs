// The baseline: the least that Electron can do to show a line of text.
/* eslint @typescript-eslint/no-require-imports: off -- Electron loads this as CommonJS */
const { app, BrowserWindow } = require('electron');

app.setPath('userData', process.env.WOUNDKEEPER_DATA_DIR);
app.whenReady().then(() => {
  new BrowserWindow({ width: 1366, height: 768 }).loadURL('data:text/html,<p>Bare</p>');
});
