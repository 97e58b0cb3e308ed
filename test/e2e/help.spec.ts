import { join } from 'node:path';
import { expect, test } from './app';
import { campaignOf, openSample, openSection } from './campaign-page';
import { expectAccessible } from './axe';
import { Fight, monster } from './fight';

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

test('the palette finds each screen’s actions from any other, in a DM’s words', async ({ app }) => {
  const { page } = app;
  await openSample(app);
  const wanted = {
    help: 'Open the manual',
    'add monster': 'Add a creature',
    'add character': 'New character',
    pamphlet: 'Print: Pamphlet',
    'DM screen': 'Print: DM screen',
    tracker: 'Print: Tracker',
    'dark mode': 'Dark theme',
    concentration: 'Start concentrating',
    damage: 'Deal damage',
    simulate: 'Forecast',
    qr: 'Players’ phones',
    recap: 'Session recap',
    'edit mira': 'Edit Mira',
    'injury table': 'injury table of your own',
    'begin combat': 'Start the fight',
    '2024': 'Change the rules',
  };
  for (const screen of ['Party', 'Library', 'Print', 'Campaign', 'Encounter']) {
    await page.getByRole('navigation', { name: 'Screens' }).getByText(screen).click();
    await expect(page.getByRole('heading', { name: screen, level: 1, exact: true })).toBeAttached();
    await page.keyboard.press('Control+k');
    const palette = page.getByRole('dialog');
    for (const [words, label] of Object.entries(wanted)) {
      await palette.getByRole('combobox').fill(words);
      await expect(palette.getByRole('option', { selected: true }), screen).toContainText(label);
    }
    await page.keyboard.press('Escape');
  }
  await page.keyboard.press('Control+5');
  await find(app, 'picture');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: /Portrait/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await find(app, 'dm screen');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('radio', { name: 'DM screen' })).toBeChecked();
});

test('the palette runs no far match', async ({ app }) => {
  const fight = await new Fight(app).start({ Ash: monster() });
  await fight.enter('7');
  await fight.press('Control+3');
  await find(app, 'damage');
  await fight.press('Enter');
  await expect(fight.line.getByLabel('Command', { exact: true })).toHaveValue('-');
  await fight.press('Escape');
  await find(app, 'kll');
  await fight.press('Enter');
  await expect(app.page.getByRole('option').first()).toContainText('Kill');
  await fight.expectHp('Ash', 93);
  await fight.press('ArrowDown', 'Enter');
  await expect(fight.row('Ash')).toContainText('Dead');
});

test('the manual opens four ways, is searched, and has its links and pictures', async ({ app }) => {
  const { page } = app;
  await openSample(app);
  const manual = page.getByRole('dialog', { name: 'Manual' });
  const article = manual.getByRole('article');
  for (const open of [
    () => page.keyboard.press('F1'),
    () => page.getByRole('button', { name: 'Help' }).click(),
    () => app.menu('manual'),
  ]) {
    await open();
    await expect(article).toHaveAccessibleName('Running a game');
    await page.keyboard.press('Escape');
    await expect(manual).toBeHidden();
  }
  await find(app, 'resuscitate');
  await page.getByRole('option', { name: 'Search the manual' }).click();
  await expect(article.locator('mark').first()).toBeAttached();
  await expectAccessible(page);

  await manual.getByLabel('Search the manual').fill('');
  await manual.getByRole('button', { name: 'Printing' }).click();
  await expect(article.getByRole('img').first()).not.toHaveJSProperty('naturalWidth', 0);
  await manual.getByRole('button', { name: 'The rules' }).click();
  await article.getByRole('link', { name: 'Editions' }).first().click();
  await expect(article.getByRole('heading', { name: 'Editions' })).toBeInViewport();
  await manual.getByRole('button', { name: 'Back', exact: true }).click();
  await expect(article.getByRole('heading', { name: 'Editions' })).not.toBeInViewport();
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
