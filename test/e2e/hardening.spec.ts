import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { root } from '../../build/lib/commands.js';
import { expect, test } from './app';

async function countingServer() {
  const server = createServer((_request, response) => response.end('hello'));
  const seen = { connections: 0 };
  server.on('connection', () => seen.connections++);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, seen };
}

test('the page is sandboxed and has only the bridge', async ({ app }) => {
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(
    await app.page.evaluate(() => [
      typeof require,
      typeof process,
      Object.keys(window.woundkeeper),
    ]),
  ).toEqual(['undefined', 'undefined', ['ask', 'listen']]);
});

test('the built preload requires only electron', () => {
  const preload = readFileSync(join(root, 'out/preload/index.cjs'), 'utf8');
  expect([...preload.matchAll(/require\(.(.*?).\)/g)].map(([, name]) => name)).toEqual([
    'electron',
  ]);
  expect(preload).not.toMatch(/\b(Buffer|setImmediate)\b/);
});

test('inline scripts do not run', async ({ app }) => {
  const ran = await app.page.evaluate(() => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.head.append(script);
    return 'ran' in window;
  });
  expect(ran).toBe(false);
  await expect.poll(() => app.errors).toEqual([expect.stringContaining('Content Security Policy')]);
  app.errors = [];
});

test('nothing reaches the network, navigates or opens a window', async ({ app }) => {
  const { url, seen } = await countingServer();
  const outcomes = await app.electron.evaluate(async ({ BrowserWindow, net }, target) => {
    const outcome = (attempt) =>
      attempt.then(
        () => 'reached',
        (error) => error.message,
      );
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const inPage = (code) => webContents.executeJavaScript(code, true);
    const navigation = new Promise((resolve) =>
      webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    );
    return {
      main: await outcome(net.fetch(target)),
      page: await outcome(inPage(`fetch('${target}', { mode: 'no-cors' })`)),
      opened: await inPage(`window.open('${target}') !== null`),
      navigationStopped: await inPage(`location.href = '${target}'`).then(() => navigation),
      pages: BrowserWindow.getAllWindows().map((window) => window.webContents.getURL()),
    };
  }, url);
  expect(outcomes).toEqual({
    main: 'net::ERR_BLOCKED_BY_CLIENT',
    page: 'Failed to fetch',
    opened: false,
    navigationStopped: true,
    pages: ['app://dm/index.html'],
  });
  expect(seen.connections).toBe(0);
  await app.quit();
  app.errors = app.errors.filter((error) => !error.includes(url));
});

test('app:// serves only the pages', async ({ app }) => {
  const statuses = await app.electron.evaluate(({ net }) =>
    Promise.all(
      ['index.html', '../main/index.cjs', '..%2fmain%2findex.cjs', '%2e%2e/main/index.cjs'].map(
        async (path) => (await net.fetch(`app://dm/${path}`)).status,
      ),
    ),
  );
  expect(statuses).toEqual([200, 404, 404, 404]);
});

test('a bad request is refused with its cause, and changes nothing', async ({ app }) => {
  const before = await app.ask('settings.get');
  for (const [name, payload, cause] of [
    ['settings.set', { theme: 'plaid' }, 'theme'],
    ['settings.set', { zoom: 2, backupFolder: app.folder }, 'backup folder cannot be given'],
    ['settings.set', null, 'request is missing'],
    ['constructor', {}, 'no request named'],
    ['sheets.anything', {}, 'may not ask'],
    [7, {}, 'may not ask'],
  ]) {
    expect(await app.ask(name, payload)).toEqual({
      ok: false,
      message: expect.stringContaining(cause),
    });
  }
  expect(await app.ask('settings.get')).toEqual(before);
});

test('a window that the app did not open is refused, and the players’ cannot ask', async ({
  app,
}) => {
  const results = await app.electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const inNewWindow = async (additionalArguments, code) => {
        const window = new BrowserWindow({
          show: false,
          webPreferences: { preload, additionalArguments },
        });
        // A page with no script of its own.
        await window.loadURL('about:blank');
        return window.webContents.executeJavaScript(code);
      };
      return [
        await inNewWindow([], `woundkeeper.ask('settings.get')`),
        await inNewWindow(['--window-role=player'], 'Object.keys(woundkeeper)'),
      ];
    },
    join(root, 'out/preload/index.cjs'),
  );
  expect(results).toEqual([
    { ok: false, message: 'This window may not ask for that.' },
    ['listen'],
  ]);
});

test('a second launch on the same data hands over to the first', async ({ app }) => {
  await app.electron.evaluate(({ app }) => {
    globalThis.handedOver = new Promise((resolve) =>
      app.once('second-instance', () => resolve(true)),
    );
  });
  expect((await app.cli()).status).toBe(0);
  expect(await app.electron.evaluate(() => globalThis.handedOver)).toBe(true);
  expect(app.electron.windows()).toHaveLength(1);
});
