import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { electronRuntime } from '../../build/lib/runtime.js';
import { recordAt, recordKeysOf } from '../../electron/store/records';
import { checksum } from '../../electron/store/rows';
import { statBlock } from '../engine/game';
import { expect, test } from './app';
import { expectAccessibleInBothThemes } from './axe';
import { openLibrary } from './library-page';

const fileOf = (app) => join(app.dataFolder, 'woundkeeper.sqlite');
const loaded = async (app) => JSON.parse((await app.ask('campaign.load')).value);
const button = (app, name) => app.page.getByRole('button', { name });
const reasons = async (app) =>
  (await app.ask('backups.list')).value.backups.map(({ reason }) => reason);

/** Edits the store as another program would. */
function edit(app, source) {
  const script = `const db = new (require('better-sqlite3'))(process.argv[1]);
    db.exec(process.argv[2]); db.close();`;
  execFileSync(electronRuntime().executable, ['-e', script, fileOf(app), source], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
}

const spoil = (app, { campaignId }, field, json = '{"x') =>
  edit(
    app,
    `UPDATE records SET json = '${json}' WHERE campaign_id = '${campaignId}' AND field = '${field}'`,
  );

/** Fenmarch, and then the sample, which is left open. */
async function twoCampaigns(app) {
  await app.ask('campaigns.create', { name: 'Fenmarch' });
  const fenmarch = await loaded(app);
  await app.ask('campaigns.createSample');
  return { fenmarch, sample: await loaded(app) };
}

test('backups follow a fight and a quit, but not a quit that changed nothing', async ({ app }) => {
  await app.ask('campaigns.createSample');
  await app.ask('campaign.run', { type: 'startFight' });
  expect(await app.ask('campaign.run', { type: 'endFight' })).toMatchObject({ ok: true });
  await expect.poll(() => reasons(app)).toEqual(['fight']);
  await app.ask('campaigns.create', { name: 'Fenmarch' });
  await app.quit();
  expect(readdirSync(app.dataFolder).filter((name) => /sqlite-/.test(name))).toEqual([]);
  await app.launch();
  await loaded(app);
  await app.relaunch();
  expect(await reasons(app)).toEqual(['quit', 'fight']);
});

test('the DM backs up, keeps a second copy, and restores one campaign', async ({ app }) => {
  const { page } = app;
  const { sample } = await twoCampaigns(app);
  await button(app, /^Campaign$/).click();
  await button(app, /^Backups/).click();
  await button(app, 'Back up now').click();
  await expect(page.getByText('Made by you')).toBeVisible();

  const stick = join(app.folder, 'stick');
  mkdirSync(stick);
  await app.electron.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
  }, stick);
  await button(app, 'Choose a folder').click();
  await expect(button(app, 'Stop copying')).toBeVisible();
  expect(readdirSync(stick)).toEqual(readdirSync(join(app.dataFolder, 'backups')));
  rmSync(stick, { recursive: true });
  await app.ask('campaign.run', { type: 'startFight' });
  await button(app, 'Back up now').click();
  await expect(
    page.getByRole('region', { name: 'Backups', exact: true }).getByRole('alert'),
  ).toContainText('is missing');
  await expectAccessibleInBothThemes(app);

  await button(app, 'Restore from').last().click();
  await expect(button(app, 'Restore as a copy')).toHaveCount(2);
  await expectAccessibleInBothThemes(app);
  await button(app, `Restore as a copy: ${sample.campaign.name}`).click();
  const name = `${sample.campaign.name} (restored)`;
  await expect(page.getByText(`Opened “${name}”`)).toBeVisible();
  expect((await loaded(app)).campaign).toEqual({ ...sample.campaign, name });
  expect((await app.ask('campaigns.list')).value).toHaveLength(3);
});

test('a new computer restores everything from the welcome screen', async ({ app }) => {
  const { sample } = await twoCampaigns(app);
  await app.ask('library.save', { stats: statBlock('Fen Hag', { kind: 'monster' }) });
  await app.quit();
  const stick = join(app.folder, 'stick');
  renameSync(join(app.dataFolder, 'backups'), stick);
  rmSync(app.dataFolder, { recursive: true, maxRetries: 10 });
  const [backup] = readdirSync(stick);
  await app.launch();
  const restore = async (path) => {
    await app.electron.evaluate(({ dialog }, file) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] });
    }, path);
    await button(app, 'Restore a backup').click();
  };

  writeFileSync(join(app.folder, 'notes.sqlite'), 'Buy more dice. '.repeat(100));
  await restore(join(app.folder, 'notes.sqlite'));
  await expect(app.page.getByText('is not a Woundkeeper backup')).toBeVisible();

  await restore(join(stick, backup));
  await expect(app.page.getByText('Restored 2 campaigns and 1 stat block')).toBeVisible();
  expect((await loaded(app)).campaign).toEqual(sample.campaign);
  await app.quit();
  expect(readdirSync(stick)).toEqual([backup]);
});

test('an emptied database is repaired from the newest backup', async ({ app }) => {
  const { sample } = await twoCampaigns(app);
  await app.quit();
  truncateSync(fileOf(app));
  await app.launch();
  await button(app, 'Repair from this backup').click();
  await expect(app.page.getByRole('dialog')).toContainText('Restored from the backup');
  await expectAccessibleInBothThemes(app);
  await button(app, 'Carry on').click();
  expect(await loaded(app)).toEqual(sample);
  expect(readdirSync(join(app.dataFolder, 'damaged'))).toHaveLength(1);
});

test('a damaged campaign bars no other, and is repaired later in play', async ({ app }) => {
  const { sample, fenmarch } = await twoCampaigns(app);
  await app.quit();
  spoil(app, sample, 'creatures');
  await app.launch();
  await expect(button(app, 'Repair from this backup')).toBeVisible();
  await expectAccessibleInBothThemes(app);
  await button(app, 'Fenmarch').click();
  await expect(button(app, 'Library').first()).toBeVisible();
  await app.ask('campaign.run', { type: 'setRules', rules: {} });
  const played = await loaded(app);

  expect((await app.ask('backups.make')).message).toContain('No backup was made');
  await button(app, 'Repair…').click();
  await button(app, 'Repair from this backup').click();
  await button(app, 'Carry on').click();
  expect(await loaded(app)).toEqual({ ...played, campaignId: fenmarch.campaignId });
  expect(await app.ask('campaign.undo')).toMatchObject({ ok: true });
  await app.ask('campaigns.open', { campaignId: sample.campaignId });
  expect(await loaded(app)).toEqual(sample);
});

test('a changed value that still parses is noticed, and repair is offered in Backups', async ({
  app,
}) => {
  const { fenmarch } = await twoCampaigns(app);
  await app.quit();
  spoil(app, fenmarch, 'clock', '481');
  await app.launch();
  await button(app, /^Campaign$/).click();
  await button(app, /^Backups/).click();
  await button(app, 'Back up now').click();
  const backups = app.page.getByRole('region', { name: 'Backups', exact: true });
  await expect(backups).toContainText('damaged');
  await button(app, 'Check and repair').click();
  await button(app, 'Repair from this backup').click();
  await expect(app.page.getByRole('dialog')).toContainText('Nothing was lost');
  await button(app, 'Carry on').click();
  await expect(app.page.locator('body')).not.toContainText('damaged');
  await app.ask('campaigns.open', { campaignId: fenmarch.campaignId });
  expect(await loaded(app)).toEqual(fenmarch);
});

test('a stat block that a repair could not save leaves the library’s list', async ({ app }) => {
  const library = await openLibrary(app);
  await app.ask('library.save', { stats: statBlock('Fenwight', { kind: 'monster' }) });
  await library.search.fill('Fenwight');
  const listed = library.rows.filter({ hasText: 'Fenwight' });
  await expect(listed).toHaveCount(1);
  edit(app, `UPDATE library SET stats = '{"x'`);
  expect((await app.ask('backups.repair')).value.losses.join()).toContain('Fenwight');
  await expect(listed).toHaveCount(0);
});

test('a campaign that cannot be drawn bars no other', async ({ app }) => {
  const { sample } = await twoCampaigns(app);
  await app.quit();
  // With sound checksums, as if Woundkeeper itself had written it.
  const json = '{"valueOf":0,"toString":0}';
  const sumWith = (clock) => checksum('records', [sample.campaignId, 'clock', '', clock]);
  const name = `records ${sample.campaignId}`;
  const total = recordKeysOf(sample.campaign).reduce(
    (sum, key) =>
      sum +
      checksum('records', [
        sample.campaignId,
        ...key,
        JSON.stringify(recordAt(sample.campaign, key)),
      ]),
    sumWith(json) - sumWith(sample.campaign.clock),
  );
  edit(
    app,
    `UPDATE records SET json = '${json}', sum = ${sumWith(json)}
       WHERE campaign_id = '${sample.campaignId}' AND field = 'clock';
     REPLACE INTO totals VALUES ('${name}', ${total}, ${checksum('totals', [name, total])})`,
  );
  await app.launch();
  await expect(app.page.getByText('It could not be shown')).toBeVisible();
  await button(app, 'Fenmarch').click();
  await expect(button(app, 'Library').first()).toBeVisible();
  app.errors = [];
});

test('the end of a Windows session makes a backup', async ({ app }) => {
  await app.ask('campaigns.createSample');
  await app.electron.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].emit('session-end');
  });
  expect(await reasons(app)).toEqual(['quit']);
});

test('undo brings back a deleted campaign and stat block before it takes back play', async ({
  app,
}) => {
  const { page } = app;
  const { sample } = await twoCampaigns(app);
  const names = async () =>
    (await app.ask('campaigns.list')).value.flatMap(({ name, deletedAt }) =>
      deletedAt ? [] : name,
    );
  await app.ask('library.save', { stats: statBlock('Fen Hag', { kind: 'monster' }) });
  await app.ask('campaign.run', { type: 'setClock', clock: 600 });
  await button(app, /^Campaign$/).click();
  await button(app, /^Campaigns/).click();
  const fenmarch = page.getByRole('listitem').filter({ hasText: 'Fenmarch' });
  await fenmarch.getByRole('button', { name: 'Duplicate' }).click();
  await expect(page.getByText('Made the copy “Fenmarch (2)”')).toBeVisible();
  await fenmarch.last().getByRole('button', { name: 'Delete' }).click();
  await expect(button(app, 'Undo deleting Fenmarch')).toBeEnabled();

  await button(app, 'Library').first().click();
  await page
    .getByLabel(/search/i)
    .first()
    .fill('Fen Hag');
  await button(app, /^Delete$/).click();
  await expect(button(app, 'Undo deleting Fen Hag')).toBeEnabled();
  await button(app, 'Undo deleting Fen Hag').click();
  await expect(page.getByText('Brought back “Fen Hag”')).toBeVisible();
  await page.getByRole('region', { name: 'Stat block' }).press('ControlOrMeta+z');
  await expect.poll(names).toHaveLength(3);
  expect(await loaded(app)).toMatchObject({
    campaignId: sample.campaignId,
    campaign: { clock: 600 },
  });

  await page.getByRole('region', { name: 'Stat block' }).press('Delete');
  await expect(button(app, 'Deleted (1)')).toBeVisible();
  await app.relaunch();
  expect((await loaded(app)).campaignId).toBe(sample.campaignId);
  await button(app, 'Library').first().click();
  await button(app, 'Deleted (1)').click();
  await expectAccessibleInBothThemes(app);
  await button(app, 'Bring back Fen Hag').click();
  await expect(app.page.getByRole('region', { name: 'Stat block' })).toContainText('Fen Hag');
});

test('a newer database is refused by name and left untouched', async ({ app }) => {
  await twoCampaigns(app);
  await app.quit();
  edit(app, 'PRAGMA user_version = 99');
  const bytes = readFileSync(fileOf(app));
  await app.launch();
  await expect(app.page.getByRole('alert')).toContainText('newer Woundkeeper (format 99');
  await button(app, 'Try again').click();
  await expect(button(app, 'Try again')).toBeEnabled();
  await expectAccessibleInBothThemes(app);
  await app.quit();
  expect(readFileSync(fileOf(app)).equals(bytes)).toBe(true);
});

test('a command that cannot be saved is shown as failed, and the screen stays true', async ({
  app,
}) => {
  await app.ask('campaigns.createSample');
  await app.ask('campaign.run', { type: 'setClock', clock: 600 });
  const before = await loaded(app);
  // The store's own tests use real disk faults. This one fails at the very end of the transaction.
  edit(
    app,
    `CREATE TRIGGER fail BEFORE UPDATE ON campaigns BEGIN SELECT RAISE(ABORT, 'No room'); END`,
  );
  const bar = app.page.getByRole('banner').first();
  const undo = bar.getByRole('button', { name: /^Undo/ });
  await undo.click();
  await expect(
    app.page.getByRole('alert').filter({ hasText: 'could not finish that' }),
  ).toBeVisible();
  await expect(bar).toContainText('Day 1, 10:00');
  expect(await loaded(app)).toEqual(before);
  edit(app, 'DROP TRIGGER fail');
  await undo.click();
  await expect(bar).toContainText('Day 1, 08:00');
});

test('a crashed window reloads into the same fight', async ({ app }) => {
  await app.ask('campaigns.createSample');
  await app.ask('campaign.run', { type: 'startFight' });
  await app.ask('campaign.run', { type: 'setClock', clock: 600 });
  const before = await loaded(app);
  const inPage = (source) =>
    app.electron.evaluate(
      ({ BrowserWindow }, code) =>
        BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(code),
      source,
    );
  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
  });
  await expect.poll(() => inPage('document.body.textContent')).toContain('Day 1, 10:00');
  expect(await inPage('document.body.textContent')).toContain('Round 1');
  expect(JSON.parse((await inPage(`woundkeeper.ask('campaign.load')`)).value)).toEqual(before);
});

test('the Help menu opens the error log', async ({ app }) => {
  await loaded(app);
  const opened = await app.electron.evaluate(
    ({ Menu, shell }) =>
      new Promise((resolve) => {
        shell.openPath = async (path) => (resolve(path), '');
        const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items);
        items.find(({ label }) => label === 'Open Error Log').click();
      }),
  );
  expect(opened).toBe(join(app.dataFolder, 'errors.log'));
  expect(readdirSync(app.dataFolder)).toContain('errors.log');
});

test('the notice that nothing can be saved goes once the data is back', async ({ app }) => {
  test.skip(process.platform === 'win32', 'Windows does not let an open folder be moved');
  await app.ask('campaigns.createSample');
  await app.ask('campaign.run', { type: 'renameCampaign', name: 'Renamed' });
  const away = join(app.folder, 'away');
  const notice = app.page.getByText('nothing can be saved');
  renameSync(app.dataFolder, away);
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(notice).toBeVisible();

  // Chromium may have made the folder again, for its own files.
  rmSync(app.dataFolder, { recursive: true, force: true, maxRetries: 10 });
  renameSync(away, app.dataFolder);
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(app.page.getByText('Undid renaming')).toBeVisible();
  expect(await notice.count()).toBe(0);
});
