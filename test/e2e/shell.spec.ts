import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../build/lib/commands.js';
import { expect, test } from './app';

function writeSettings(app, text) {
  mkdirSync(app.dataFolder, { recursive: true });
  writeFileSync(join(app.dataFolder, 'settings.json'), text);
}

const isDark = (page) => page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);

test('theme, zoom and paper apply at once and survive a crash', async ({ app }) => {
  const chosen = { theme: 'dark', zoom: 1.5, paper: 'a4' };
  await app.ask('settings.set', chosen);
  await expect.poll(() => isDark(app.page)).toBe(true);
  await expect.poll(() => app.page.evaluate(() => innerHeight)).toBe(512);

  await app.kill();
  await app.launch();
  expect((await app.ask('settings.get')).value).toMatchObject(chosen);
  expect(await isDark(app.page)).toBe(true);
  expect(await app.page.evaluate(() => innerHeight)).toBe(512);
});

test('a window left on a screen that is gone comes back, and its place is kept', async ({
  closedApp: app,
}) => {
  const window = { x: 30_000, y: -9000, width: 900, height: 600, maximized: false };
  writeSettings(app, JSON.stringify({ window }));
  await app.launch();
  const { bounds, area, id } = await app.electron.evaluate(({ BrowserWindow, screen }) => {
    const bounds = BrowserWindow.getAllWindows()[0].getBounds();
    const { id, workArea } = screen.getDisplayMatching(bounds);
    return { bounds, area: workArea, id };
  });
  expect(bounds.x).toBeLessThan(area.x + area.width);
  expect(bounds.y).toBeGreaterThanOrEqual(area.y);

  await app.quit();
  const saved = JSON.parse(readFileSync(join(app.dataFolder, 'settings.json'), 'utf8'));
  expect(saved.window).toEqual({ ...bounds, maximized: false, screen: id });
});

for (const [fault, text, paperKept] of [
  ['is empty', '', false],
  ['is cut short', '{"paper": "a4", "the', false],
  ['holds no object', 'null', false],
  ['has bad values', '{"paper": "a4", "zoom": "huge", "window": {"x": 1}}', true],
]) {
  test(`the app opens and saves settings when their file ${fault}`, async ({ closedApp: app }) => {
    writeSettings(app, text);
    await app.launch();
    await app.ask('settings.set', { theme: 'light' });
    await app.relaunch();
    const { value } = await app.ask('settings.get');
    expect(value).toMatchObject({ theme: 'light', zoom: 1, ...(paperKept && { paper: 'a4' }) });
  });
}

test('the first page loads no schema library', () => {
  const built = (path) => readFileSync(join(root, 'out/renderer', path), 'utf8');
  const hasValibot = (path) => built(path).includes('~standard');
  const atLaunch = built('index.html').match(/assets\/[^"]+\.js/g);
  const all = readdirSync(join(root, 'out/renderer/assets')).map((name) => `assets/${name}`);
  expect(all.some(hasValibot)).toBe(true);
  expect(atLaunch.filter(hasValibot)).toEqual([]);
});

test('a menu entry reaches the page as its action', async ({ app }) => {
  await app.page.evaluate(() => {
    window.heard = new Promise((resolve) => window.woundkeeper.listen('menu', resolve));
  });
  await app.menu('redo');
  expect(await app.page.evaluate(() => window.heard)).toBe('redo');
});

test('a file dialog opens where it was last, and suggests no reserved name', async ({ app }) => {
  const file = join(app.folder, 'party.csv');
  writeFileSync(file, 'Name,Max HP\nKit,9\n');
  const documents = await app.electron.evaluate(({ app, dialog }, path) => {
    globalThis.offered = [];
    const answering =
      (answer) =>
      async (_window, { defaultPath }) => (globalThis.offered.push(defaultPath), answer);
    dialog.showOpenDialog = answering({ filePaths: [path] });
    dialog.showSaveDialog = answering({ canceled: true });
    return app.getPath('documents');
  }, file);
  await app.ask('campaigns.create', { name: 'CON' });
  await app.ask('import.choose');
  await app.ask('import.choose');
  await app.ask('export.save', { kind: 'campaign', library: false });
  expect(await app.electron.evaluate(() => globalThis.offered)).toEqual([
    documents,
    app.folder,
    join(documents, 'CON_.json'),
  ]);
});

test('a crashed page is logged and comes back', async ({ app }) => {
  const answer = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
    return webContents.executeJavaScript(`woundkeeper.ask('settings.get')`);
  });
  expect(answer.ok).toBe(true);
  expect(readFileSync(join(app.dataFolder, 'errors.log'), 'utf8')).toContain('dm window stopped');
});

test('the command line explains itself without touching any data', async ({ closedApp: app }) => {
  expect(await app.cli('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Usage:/),
    stderr: '',
  });
  expect(await app.cli('toString')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('no command named "toString"'),
  });
  expect(existsSync(app.dataFolder)).toBe(false);
});
