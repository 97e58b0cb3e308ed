import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../build/lib/commands.js';
import { expect, test } from './app';
import { campaignOf, openSample, openScreen } from './campaign-page';

const icon = join(root, 'build/icons/icon.png');

/** Hands a file to an element as the system would, by dropping or pasting it. */
const hand = (target, how, bytes = readFileSync(icon)) =>
  target.evaluate(
    (element, [how, base64]) => {
      const data = new DataTransfer();
      const content = Uint8Array.fromBase64(base64);
      data.items.add(new File([content], 'face.png', { type: 'image/png' }));
      const common = { bubbles: true, cancelable: true };
      element.dispatchEvent(
        how === 'drop'
          ? new DragEvent(how, { ...common, dataTransfer: data })
          : new ClipboardEvent(how, { ...common, clipboardData: data }),
      );
    },
    [how, bytes.toString('base64')],
  );

const rowOf = (page, name) => page.getByRole('listitem', { name, exact: true });

test('a dropped picture is scaled, shown everywhere and kept over a restart', async ({ app }) => {
  await openSample(app);
  await hand(rowOf(app.page, 'Mira').getByText('Mira'), 'drop');
  await expect(rowOf(app.page, 'Mira').locator('img')).toHaveJSProperty('naturalWidth', 320);
  await expect(app.page.getByRole('dialog')).toHaveCount(0);

  const page = await app.relaunch();
  await expect(rowOf(page, 'Mira').locator('img')).toBeVisible();
  const opened = app.electron.waitForEvent('window');
  await app.menu('players');
  const tile = (await opened).getByRole('listitem').filter({ hasText: 'Mira' });
  await expect(tile.locator('img')).toHaveJSProperty('naturalWidth', 320);

  const whose = ['--campaign', 'The Toll Bridge (sample)', '--character', 'Mira'];
  expect(await app.cli('print', 'pamphlet', '--out', 'mira.pdf', ...whose)).toMatchObject({
    status: 0,
  });
  expect(readFileSync(join(app.folder, 'mira.pdf'), 'latin1')).toMatch(/\/Image\s+\/Width 320/);
});

test('paste and the menu reach the selected creature, and its copies', async ({ app }) => {
  const { page } = app;
  await openSample(app);
  const pictures = page.getByRole('list', { name: 'Initiative order' }).locator('img');
  await rowOf(page, 'Goblin Lookout 2').click();
  await hand(page.locator('body'), 'paste');
  await expect(pictures).toHaveCount(3);
  await page.getByRole('button', { name: 'Portrait', exact: true }).click();
  await page.getByRole('button', { name: 'Remove the portrait' }).click();
  await expect(pictures).toHaveCount(0);

  await openScreen(app, 'Party');
  await rowOf(page, 'Tamsin').click();
  await page.getByRole('button', { name: 'Portrait', exact: true }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a picture' }).click();
  await (await chooser).setFiles(icon);
  await expect(rowOf(page, 'Tamsin').locator('img')).toBeVisible();
});

test('a broken picture, or one dropped on nobody, changes nothing and says why', async ({
  app,
}) => {
  const { page } = app;
  await openSample(app);
  await hand(rowOf(page, 'Mira').getByText('Mira'), 'drop', Buffer.from('not a picture'));
  await expect(page.getByText('“face.png” is not a PNG, JPEG')).toBeVisible();
  await hand(page.getByRole('navigation', { name: 'Screens' }), 'drop');
  await expect(page.getByText('drop the picture on a creature')).toBeVisible();
  expect((await campaignOf(app)).portraits).toEqual({});
});
