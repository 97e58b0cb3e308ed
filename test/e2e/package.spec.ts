import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from '@playwright/test';
import { PackagedApp } from './packaged-app';

let app: PackagedApp;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  app = new PackagedApp();
  await app.build();
});

test.afterEach(async () => {
  await app.kill();
  expect(app.errors).toEqual([]);
});

test.afterAll(() => app.dispose());

test('the package holds one app and only its own SQLite binary', () => {
  const files = readdirSync(app.resources, { recursive: true }).map((path) => basename(path));
  expect(files.filter((name) => /\.(asar|node)$/.test(name)).sort()).toEqual([
    'app.asar',
    `${process.platform}-${process.arch}.node`,
  ]);
});

test('the package takes verbs, and cannot be made to run other code', async () => {
  const asNode = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '--require ./missing.cjs' };
  expect(await app.cli(['--help'], asNode)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Open the app.'),
  });
  expect(await app.cli(['script.js'], asNode)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no command named "script.js"'),
  });
});

test('the package opens and answers its page', async () => {
  const page = await app.launch();
  const about = await page.evaluate(() => window.woundkeeper.ask('app.about'));
  expect(about.value.dataFolder).toBe(app.env.WOUNDKEEPER_DATA_DIR);
});
