import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { upgradeFile } from '@shared/upgrades/upgrade';
import { root } from '../../build/lib/commands.js';
import { expect, test } from './app';

const frozen = (kind) => join(root, 'test/transfer/fixtures/format-1', `${kind}.json`);
const read = (path) => readFileSync(path, 'utf8');
/** As JSON, which drops the fields that an upgrade leaves undefined. */
const upgraded = (kind) => JSON.parse(JSON.stringify(upgradeFile(JSON.parse(read(frozen(kind))))));
const mixedCsv =
  'Name,Type,Level,CR,Max HP,AC\nKit,character,3,,24,15\nBog Imp,monster,,1,9,\nBroken,monster,,1,lots,12\n';

/** Stands in for the system's file choosers, which a test cannot click. */
async function choose(app, path) {
  const stub = ({ dialog }, filePath) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  };
  // The debugger can lose the reply to a call that lands while the main process is busy.
  await expect(() => app.electron.evaluate(stub, path)).toPass({ timeout: 15_000 });
}

async function drop({ page }, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const carried = new DataTransfer();
      carried.items.add(new File([content], fileName));
      return carried;
    },
    [name, text],
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

async function expectAccessible({ page }) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('dialog').analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

const button = ({ page }, name) => page.getByRole('button', { name });
const creatures = async (app) =>
  Object.values(JSON.parse((await app.ask('campaign.load')).value).campaign.creatures);
const ownNames = async (app) =>
  (await app.ask('library.list')).value
    .filter(({ id }) => !id.startsWith('srd.'))
    .map(({ name }) => name);

test('a campaign comes in from the welcome screen, goes out the same, and can be taken back', async ({
  app,
}) => {
  await choose(app, frozen('campaign'));
  await button(app, 'Import a file').click();
  await expect(button(app, 'Choose a file')).toBeFocused();
  await expectAccessible(app);
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('checkbox', { name: 'The Salt Road' })).toBeChecked();
  await button(app, 'Import 3 of 3').click();
  await expect(
    app.page.getByText('Imported the campaign “The Salt Road” and 2 stat blocks.'),
  ).toBeVisible();

  const save = async (name, setUp) => {
    await choose(app, join(app.folder, name));
    await app.menu('export');
    await setUp();
    await expectAccessible(app);
    await button(app, 'Save as').click();
    await expect(app.page.getByRole('dialog')).toBeHidden();
    return read(join(app.folder, name));
  };
  const kind = (name) => app.page.getByRole('radio', { name }).check();
  const same = (text, name) => expect(JSON.parse(text)).toMatchObject(upgraded(name));
  same(await save('all.json', () => kind('The whole campaign')), 'campaign');
  same(await save('fight.json', () => kind('An encounter')), 'encounter');
  const pick = (radio, label) => async () => {
    await kind(radio);
    await app.page.getByRole('combobox', { name: 'Which' }).selectOption({ label });
  };
  same(await save('zoe.json', pick('A character', 'Zoë')), 'character');
  same(await save('wight.json', pick('A creature', 'Salt Wight')), 'creature');
  const log = await save('log.md', () => kind('The log, as Markdown'));
  expect(log).toContain('Zoë takes 14');
  expect(log).not.toContain('Ogre');

  await app.menu('palette');
  await app.page.getByRole('dialog').getByRole('combobox').fill('Undo the last import');
  await app.page.keyboard.press('Enter');
  await expect(button(app, 'Try the sample campaign')).toBeVisible();
  expect(await ownNames(app)).toEqual([]);
});

test('a dropped file is previewed, sorted into party and library, and undone as one', async ({
  app,
}) => {
  await button(app, 'Try the sample campaign').click();
  await expect(button(app, 'Try the sample campaign')).toBeHidden();
  const before = await creatures(app);
  const { stats } = before[0];
  await drop(app, 'friends.csv', `${mixedCsv}${stats.name},character,9,,${stats.maxHp + 7},\n`);
  const dialog = app.page.getByRole('dialog', { name: 'Import friends.csv' });
  await expect(dialog.getByRole('listitem').filter({ hasText: 'Bog Imp' })).toContainText(
    /Assumed: .*AC/,
  );
  await expect(dialog.getByRole('group')).toContainText('Broken');
  await expect(dialog.getByRole('combobox')).toHaveValue('update');
  await expectAccessible(app);
  await button(app, 'Import 3 of 3').click();
  await expect(dialog).toBeHidden();
  const after = await creatures(app);
  expect([after[0].hp, after[0].stats.ac, after.at(-1).stats.name]).toEqual([
    stats.maxHp + 7,
    stats.ac,
    'Kit',
  ]);
  expect(await ownNames(app)).toEqual(['Bog Imp']);
  await button(app, /^Undo import$/).click();
  await expect.poll(() => ownNames(app)).toEqual([]);
  expect(await creatures(app)).toEqual(before);
  expect(readdirSync(join(app.dataFolder, 'backups')).join()).toContain('import');
});

test('pasted text is read, bad text is explained, and undo spares later work', async ({ app }) => {
  await button(app, 'Import a file').click();
  const paste = async (text) => {
    await app.page.getByLabel('Or paste a stat block').fill(text);
    await button(app, 'Read the text').click();
  };
  await paste('{"format":"woundkeeper","version":9}');
  await expect(app.page.getByRole('alert')).toContainText('newer Woundkeeper (file format 9');
  await paste('Reed Cat\nSmall beast, unaligned\nArmor Class 12\nHit Points 7 (2d6)\nSpeed 40 ft.');
  await expect(app.page.getByRole('checkbox', { name: 'Reed Cat' })).toBeChecked();
  await button(app, /^Back$/).click();
  await paste(mixedCsv);
  await app.page.getByRole('checkbox', { name: 'Bog Imp' }).uncheck();
  await button(app, 'Import 1 of 2').click();
  await expect(app.page.getByText('into the new campaign “Imported party”')).toBeVisible();
  expect(await ownNames(app)).toEqual([]);

  await app.ask('import.pasted', mixedCsv);
  await app.ask('import.commit', ['add', 'add']);
  await app.ask('campaign.run', { type: 'rollDice', dice: '1d6' });
  expect((await app.ask('import.undo')).message).toContain('has been played since the import');
  const { id } = (await app.ask('library.list')).value.find(({ name }) => name === 'Bog Imp');
  await app.ask('library.save', {
    id,
    stats: { ...(await app.ask('library.get', id)).value, ac: 19 },
  });
  await app.ask('campaign.undo');
  expect((await app.ask('import.undo')).value).toContain('kept 1 stat block');
  expect((await creatures(app)).map(({ stats }) => stats.name)).toEqual(['Kit']);
  expect(await ownNames(app)).toEqual(['Bog Imp']);
});

test('the command line imports, lists and exports, and never writes beside the app', async ({
  closedApp: app,
}) => {
  expect(await app.cli('list')).toMatchObject({ status: 0, stdout: '' });
  writeFileSync(join(app.folder, 'Friday.csv'), mixedCsv);
  expect((await app.cli('import', frozen('campaign'))).stdout).toContain('“The Salt Road”');
  expect((await app.cli('export', 'the salt road', '--out', 'a.json')).status).toBe(0);
  expect(JSON.parse(read(join(app.folder, 'a.json')))).toMatchObject({
    campaign: upgraded('campaign').campaign,
  });
  expect(JSON.parse((await app.cli('read', 'a.json')).stdout).map(({ name }) => name)).toContain(
    'Zoë',
  );
  expect(await app.cli('import', 'Friday.csv')).toMatchObject({
    stdout: 'Imported 1 character and 1 stat block into the new campaign “Friday”.\n',
    stderr: expect.stringContaining('Skipped Broken'),
  });
  writeFileSync(
    join(app.folder, 'Friday.csv'),
    mixedCsv.replace(',24,', ',30,').replace(',9,', ',12,'),
  );
  expect((await app.cli('import', 'Friday.csv', '--campaign', 'friday', '--update')).stdout).toBe(
    'Imported 1 character update and 1 stat block update into “Friday”.\n',
  );

  await app.launch();
  await app.ask('campaign.load');
  expect(await app.cli('import', 'Friday.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already open'),
  });
  expect((await app.cli('list')).stdout).toBe('Friday\nThe Salt Road\n');
  const kit = await app.cli('export', 'Friday', '--character', 'kit', '--out', '-');
  expect(JSON.parse(kit.stdout).character.hp).toBe(30);
  expect(await app.cli('export', 'Nowhere', '--out', 'b.json')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no campaign named “Nowhere”'),
  });
});
