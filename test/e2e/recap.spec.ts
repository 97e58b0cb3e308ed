import { join } from 'node:path';
import { expect, test } from './app';
import { expectAccessible } from './axe';
import { openSample, play } from './campaign-page';
import { readPdf } from './pdf';

test('a session is recapped for players and for the DM, copied and saved', async ({ app }) => {
  const { page } = app;
  const ids = await openSample(app);
  const ogre = ids['Ogre Tollkeeper'];
  await play(app, { type: 'editCreature', creatureId: ogre, changes: { alias: '<b>Old Man' } });
  await play(app, { type: 'startFight' });
  const wound = { place: { locationId: 'arm', side: 'right' }, severity: 7, duration: 5 };
  await play(app, { type: 'addInjury', creatureId: ids.Mira, ...wound, dealtBy: 'Tollkeeper' });
  await play(app, { type: 'kill', creatureId: ogre });
  await play(app, { type: 'endFight' });

  await page.getByRole('button', { name: /^Encounter: / }).click();
  await expect(page.getByRole('button', { name: /^Trouble at the toll bridge/ })).toContainText(
    /Ogre Tollkeeper.*difficulty/s,
  );
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: /^Campaign: / }).click();
  await page.getByRole('button', { name: 'Session recap…' }).click();
  const dialog = page.getByRole('dialog', { name: 'Session recap' });
  await expect(dialog).toContainText('Foes slain. <b>Old Man.');
  await expectAccessible(page);

  async function taken() {
    await dialog.getByRole('button', { name: 'Copy' }).click();
    await expect(dialog.getByRole('status')).toContainText('Copied');
    const filePath = join(app.folder, 'recap.pdf');
    const copied = await app.electron.evaluate(({ clipboard, dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      return clipboard.readText();
    }, filePath);
    await dialog.getByRole('button', { name: 'Save as PDF' }).click();
    await expect(dialog.getByRole('status')).toContainText('Saved as', { timeout: 30_000 });
    const pdf = await readPdf(filePath);
    expect(pdf.pages).toHaveLength(1);
    return [copied, pdf.text];
  }

  for (const text of await taken()) {
    expect(text).toMatch(/Old Man.*Cannot use that arm.*XP this session/s);
    expect(text).not.toMatch(/Tollkeeper|toll bridge/);
  }
  await dialog.getByRole('radio', { name: 'The DM’s version' }).check();
  for (const text of await taken()) expect(text).toMatch(/toll bridge.*Tollkeeper/s);
});
