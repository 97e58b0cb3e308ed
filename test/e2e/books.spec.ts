import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { creature, crowd, mishaps, spell, StandIn } from '../books/stand-in';
import { expect, test } from './app';
import { expectAccessibleInBothThemes } from './axe';
import { openLibrary } from './library-page';

let service;
test.beforeEach(async () => {
  const creatures = [creature('Goblin'), creature('Goblin Cook'), ...crowd(70)];
  service = await StandIn.start({ 'srd-2024': { creatures, spells: [spell('Fireball')] } });
});
test.afterEach(() => service.stop());

test('a book is downloaded, chosen, used offline, damaged and removed', async ({
  closedApp: app,
}) => {
  app.env.WOUNDKEEPER_BOOKS_URL = service.url;
  await app.launch();
  const { search, rows } = await openLibrary(app);
  const tab = (name) => app.page.getByRole('tab', { name }).click();
  const button = (name) => app.page.getByRole('button', { name, exact: true });
  const row = () => app.page.getByRole('listitem', { name: 'SRD 5.2' });
  const setEdition = (edition) => app.ask('campaign.run', { type: 'setRules', rules: { edition } });
  const folder = join(app.dataFolder, 'books');

  await tab('Books');
  await expect(row()).toContainText('Wizards of the Coast · CC BY 4.0');
  expect(service.requests).toEqual([]);

  await test.step('a failure and a cancel store nothing', async () => {
    service.mishaps = [null, mishaps.body('<html>Sign in')];
    await button('Download SRD 5.2').click();
    await expect(row().getByRole('alert')).toContainText(/web page.*Nothing was stored/);
    service.mishaps = [null, mishaps.stall];
    await button('Download SRD 5.2').press('Enter');
    await expect(row()).toContainText('50 of 72 monsters');
    await expectAccessibleInBothThemes(app, 'a download');
    await expect(button('Cancel SRD 5.2')).toBeFocused();
    await app.page.keyboard.press('Enter');
    await expect(button('Download SRD 5.2')).toBeFocused();
    expect(readdirSync(app.dataFolder)).not.toContain('books');
  });

  await app.page.keyboard.press('Enter');
  await expect(row()).toContainText('72 monsters, 1 spell');
  await expect(row()).toContainText('Marsh Press');

  await test.step('the campaign’s edition and books decide', async () => {
    await tab('Creatures');
    await search.fill('gob');
    await expect(rows.first()).toContainText(/Goblin\s+SRD 5.1/);
    await setEdition('2024');
    await expect(rows).toContainText([/Goblin\s+SRD 5.2/, /Goblin Cook/, /Goblin\s+SRD 5.1/]);
    await tab('Spells');
    await search.fill('fireball');
    await expect(app.page.getByRole('region', { name: 'Rules text' })).toContainText(
      /SRD 5.2.*soup/s,
    );
    await tab('Books');
    await row().getByRole('checkbox').click();
    await tab('Creatures');
    await search.fill('gob');
    await expect(rows).toHaveCount(2);
    await app.ask('campaign.undo');
  });

  await test.step('it is updated as a whole, or stays as it was', async () => {
    await tab('Books');
    service.mishaps = [mishaps.status(404)];
    await button('Update SRD 5.2').click();
    await expect(row()).toContainText(/72 monsters.*Your copy is as it was/s);
    service.books['srd-2024'].creatures.length = 2;
    await button('Update SRD 5.2').click();
    await expect(row()).toContainText(/(?<!7)2 monsters/);
  });

  await test.step('it works offline, and is in no export', async () => {
    const asked = service.requests.length;
    const page = await app.relaunch();
    await expect(button('Add monsters')).toBeVisible();
    await page.keyboard.type('/gob');
    await expect(page.getByRole('button', { name: /^Goblin/ }).first()).toContainText('SRD 5.2');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('list', { name: 'Initiative order' })).toContainText('21');
    expect(service.requests).toHaveLength(asked);
    await app.cli('export', 'Fenmarch', '--out', 'all.json');
    const exported = readFileSync(join(app.folder, 'all.json'), 'utf8');
    expect(exported).toContain('Ladle');
    expect(exported).not.toContain('Goblin Cook');
  });

  await test.step('removing it can be undone, and spares creatures in use', async () => {
    await app.page.keyboard.press('Control+3');
    await tab('Books');
    await button('Remove SRD 5.2').press('Enter');
    await expect(button('Download SRD 5.2')).toBeFocused();
    expect(readdirSync(folder)).toEqual([]);
    expect((await app.ask('campaign.load')).value).toContain('Ladle');
    await app.page.keyboard.press('Control+z');
    await expect(button('Update SRD 5.2')).toBeVisible();
    expect((await app.ask('campaign.load')).value).toContain('Ladle');
  });

  await test.step('a damaged one is offered again', async () => {
    const file = join(folder, readdirSync(folder)[0]);
    writeFileSync(file, readFileSync(file).subarray(0, 100));
    await app.relaunch();
    await app.page.getByRole('button', { name: 'Library' }).first().click();
    await tab('Books');
    await expect(row().getByRole('alert')).toContainText('cannot be read');
    service.stop();
    await button('Download SRD 5.2').click();
    await expect(row().getByRole('alert')).toContainText(/could not be reached.*Import/);
  });
});
