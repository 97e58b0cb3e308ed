import { expect, test } from './app';
import { openLibrary } from './library-page';

const cat = 'Reed Cat\nArmor Class 12\nHit Points 7\nActions\nPlonger (1/Day). DD 12, 2d6 dégâts.';

test('Ctrl+Z after importing stat blocks takes back the import, and not play', async ({ app }) => {
  const { page } = await openLibrary(app);
  const stored = async () => JSON.stringify((await app.ask('library.list')).value);
  await app.ask('campaign.run', { type: 'rollDice', dice: '1d6' });
  const played = (await app.ask('campaign.load')).value;

  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByLabel('Or paste a stat block').fill(cat);
  await page.getByRole('button', { name: 'Read the text' }).click();
  await expect(page.getByRole('dialog')).toContainText('Not understood: Plonger');
  await page.getByRole('button', { name: 'Import 1 of 1' }).click();
  await expect(page.getByRole('button', { name: 'Undo the import' })).toBeVisible();
  expect(await stored()).toContain('Reed Cat');

  await page.keyboard.press('Control+z');
  await expect.poll(stored).not.toContain('Reed Cat');
  expect((await app.ask('campaign.load')).value).toBe(played);
  await expect(page.getByRole('button', { name: 'Undo the import' })).toBeHidden();
});
