import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { removeFolder } from './app';
import { PackagedApp } from './packaged-app';
import { readPdf } from './pdf';
import { Phones } from './phones/phones';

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

test('the package prints', async () => {
  expect(await app.cli(['print', 'tracker', '--out', 't.pdf'])).toMatchObject({ status: 0 });
  expect((await readPdf(join(app.folder, 't.pdf'))).text).toContain('Effect Severity');
});

async function ask(page, name, payload?) {
  const result = await page.evaluate(
    (request) => window.woundkeeper.ask(...request),
    [name, payload],
  );
  expect(result.ok, result.message).toBe(true);
  return result.value;
}

test('the package has the manual, with its pictures', async () => {
  const page = await app.launch();
  await page.getByRole('heading', { name: 'Woundkeeper' }).waitFor();
  await page.keyboard.press('F1');
  await page.getByRole('button', { name: 'Printing' }).click();
  const picture = page.getByRole('article').getByRole('img').first();
  await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
});

test('the package runs a fight, and still has it after a crash', async () => {
  const page = await app.launch();
  await page.getByRole('button', { name: 'Try the sample campaign' }).click();
  await expect(page.getByText('The Toll Bridge (sample)').first()).toBeVisible();
  const load = async () => JSON.parse(await ask(page, 'campaign.load')).campaign;
  const campaign = await load();
  const target = Object.values(campaign.creatures).find(({ stats }) => stats.kind === 'character');
  const row = page.getByText(target.stats.name, { exact: true }).first();
  await expect(row).toBeVisible();
  await page.keyboard.press('Space');
  await expect(page.getByText('Round 1').first()).toBeVisible();
  await row.click();
  await page.keyboard.type('14!');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await load()).creatures[target.id].hp).toBe(target.hp - 14);
  const played = JSON.parse(await ask(page, 'campaign.load'));
  expect(played.campaign.encounters[campaign.openEncounterId]).toMatchObject({
    status: 'running',
    round: 1,
  });

  await app.kill();
  expect(JSON.parse(await ask(await app.launch(), 'campaign.load'))).toEqual(played);
});

test('the package forecasts, in its window and on the command line', async () => {
  const page = await app.launch();
  await ask(page, 'campaigns.createSample');
  const { campaign } = JSON.parse(await ask(page, 'campaign.load'));
  await page.getByRole('button', { name: 'Forecast' }).click();
  await expect(page.getByText('The party wins')).toBeVisible({ timeout: 30_000 });
  await page.keyboard.press('Escape');
  const encounter = campaign.encounters[campaign.openEncounterId].name;
  const args = ['--campaign', campaign.name, '--encounter', encounter, '--runs', '20', '--json'];
  expect(JSON.parse((await app.cli(['forecast', ...args])).stdout)).toMatchObject({ runs: 20 });
});

test('the package opens the first release’s data in mid-fight, and plays on', async () => {
  const data = app.env.WOUNDKEEPER_DATA_DIR;
  removeFolder(data);
  mkdirSync(data);
  const frozen = readFileSync(join(import.meta.dirname, '../store/format-1/played.sqlite.gz'));
  writeFileSync(join(data, 'woundkeeper.sqlite'), gunzipSync(frozen));
  const page = await app.launch();
  const active = page.locator('[aria-label="Initiative order"] [aria-current=true]');
  const first = await active.getAttribute('aria-label');
  await page.keyboard.press('Space');
  await expect(active).not.toHaveAttribute('aria-label', first);
});

test('the package carries the bestiary', async () => {
  expect(await ask(await app.launch(), 'library.get', 'srd.troll')).toMatchObject({ maxHp: 84 });
});

test('the package serves a phone', { tag: '@phones' }, async () => {
  const page = await app.launch();
  await ask(page, 'campaigns.createSample');
  const { creatures } = JSON.parse(await ask(page, 'campaign.load')).campaign;
  const { stats, hp } = Object.values(creatures).find((each) => each.stats.kind === 'character');
  const phones = new Phones();
  try {
    const [phone] = await phones.join((name, payload) => ask(page, name, payload), stats.name);
    await expect(phone.main).toContainText(`${hp}/`);
    expect(phones.errors).toEqual([]);
  } finally {
    await phones.dispose();
  }
});
