// Loaded into the main process ahead of the app, to do what the benchmark asks of it.
/* eslint @typescript-eslint/no-require-imports: off -- Electron loads this as CommonJS */
const { join } = require('node:path');
const { monitorEventLoopDelay } = require('node:perf_hooks');
const { app, BrowserWindow, dialog, ipcMain } = require('electron');

process.argv.splice(process.argv.indexOf('-r'), 2);

const preloadWorld = 999;
let page;
const delays = monitorEventLoopDelay({ resolution: 1 });

app.on('session-created', (session) =>
  session.registerPreloadScript({ type: 'frame', filePath: join(__dirname, 'stopwatch.cjs') }),
);
app.once('web-contents-created', (_event, contents) => (page = contents));
ipcMain.once('laid-out', (_event, at) => process.send({ value: at }));

const orders = {
  watch: (code) => page.executeJavaScriptInIsolatedWorld(preloadWorld, [{ code }]),
  evaluate: (code) => page.executeJavaScript(code),
  press(keyCode, modifiers) {
    const character = { Enter: '\r', Space: ' ' }[keyCode] ?? keyCode;
    page.sendInputEvent({ type: 'keyDown', keyCode, modifiers });
    if (character.length === 1 && modifiers.length === 0)
      page.sendInputEvent({ type: 'char', keyCode: character });
  },
  release: (keyCode, modifiers) => page.sendInputEvent({ type: 'keyUp', keyCode, modifiers }),
  paste: (text) => page.insertText(text),
  raise() {
    const window = BrowserWindow.fromWebContents(page);
    window.moveTop();
    window.focus();
  },
  chooseFile(filePath) {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  },
  /** The longest that the main process has stood still since this was last asked, in milliseconds. */
  longestStall() {
    const longest = delays.max / 1e6;
    delays.reset();
    delays.enable();
    return longest;
  },
  memory: () =>
    app.getAppMetrics().find(({ pid }) => pid === page.getOSProcessId()).memory.workingSetSize,
  quit: () => void setImmediate(() => app.quit()),
};

process.on('message', async ([order, ...args]) => {
  try {
    process.send({ value: await orders[order](...args) });
  } catch (error) {
    process.send({ error: `${order}: ${error.message}` });
  }
});
process.on('disconnect', () => app.exit());
