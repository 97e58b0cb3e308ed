import { join } from 'node:path';
import { expect, test } from './app';
import { campaignOf, openSample, openSection } from './campaign-page';
import { expectAccessible } from './axe';

async function find({ page }, words) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(words);
}

test('the palette finds an action, shows its key and runs it', async ({ app }) => {
  const { page } = app;
  await openSample(app);
  await find(app, 'go libr');
  await expect(page.getByRole('option', { selected: true })).toContainText(/Go to Library.*3/s);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await find(app, 'zoom');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();

  await find(app, 'rename campaign');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByLabel('Name')).toBeFocused();
});

test('the palette runs another screen’s action by going there', async ({ app }) => {
  const { page } = app;
  await openSample(app);
  const from = async (words) => {
    await openSection(app, 'Rules');
    await find(app, words);
    await page.keyboard.press('Enter');
  };
  await from('long rest');
  await expect(page.getByText('Eight hours.')).toBeVisible();
  await page.keyboard.press('Escape');
  await from('start fight');
  await expect(page.getByRole('list', { name: 'Initiative order' })).toBeVisible();
  await expect
    .poll(async () => Object.values((await campaignOf(app)).encounters))
    .toMatchObject([{ status: 'running' }]);
  await from('look spells');
  await expect(page.getByRole('combobox', { name: 'Search spells' })).toBeVisible();
  await app.electron.evaluate(
    ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })),
    join(app.folder, 'sheets.pdf'),
  );
  await from('save pdf');
  await expect(page.getByText(/Saved .*sheets\.pdf/)).toBeVisible();
});

test('? lists the keys', async ({ app }) => {
  await openSample(app);
  await openSection(app, 'Rules');
  await app.page.keyboard.press('?');
  const sheet = app.page.getByRole('dialog', { name: 'Keys and typing' });
  await expect(sheet).toContainText('Find any action');
  await expect(sheet).toContainText('Poisoned for 3 rounds');
  await expectAccessible(app.page);
});

test('About gives the version and the credits, before any campaign exists', async ({ app }) => {
  await expect(app.page.getByRole('heading', { name: 'Woundkeeper' })).toBeVisible();
  await app.menu('about');
  const { version } = (await app.ask('app.about')).value;
  for (const text of [version, 'Vrykerion', 'Zhenra-Khal', 'System Reference Document 5.1'])
    await expect(app.page.getByRole('dialog')).toContainText(text);
  await expectAccessible(app.page);
});
