import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { expectAccessible } from './axe';
import { campaignOf, openSample, openScreen, openSection } from './campaign-page';
import { Fight } from './fight';
import { readPdf } from './pdf';

const sample = (name) => join(import.meta.dirname, '../tables', name);
const button = (within, name) => within.getByRole('button', { name, exact: true });
const item = (within, name) => within.getByRole('listitem', { name, exact: true });

async function paste(app) {
  const section = await openSection(app, 'Tables');
  await button(section, 'Paste or import a table…').click();
  const dialog = app.page.getByRole('dialog');
  await dialog.getByRole('textbox').fill(readFileSync(sample('mishaps.txt'), 'utf8'));
  await expect(dialog).toContainText('Battlefield Mishaps: 7 rows on d20');
  await button(dialog, 'Add the table').click();
  return section;
}

async function printed(app, sheet) {
  const out = `${sheet}.pdf`;
  expect(await app.cli('print', sheet, '--out', out, '--campaign', 'Test')).toMatchObject({
    status: 0,
  });
  return (await readPdf(join(app.folder, out))).text.replace(/\s+/g, ' ');
}

test('a pasted d20 table is rolled in a fight, printed and cured', async ({ app }) => {
  const { page } = app;
  const fight = new Fight(app);
  await fight.prepare(
    { Mira: {}, Orc: { kind: 'monster' } },
    { effectAndDuration: false, characterDice: 'table' },
  );
  await fight.run({ type: 'startFight' });

  const section = await paste(app);
  await section.getByLabel('A critical hit').check();
  const ankle = item(section, 'Turned Ankle');
  await expect(ankle).toContainText('10%');
  await button(ankle, 'Edit Turned Ankle').click();
  await button(ankle, 'Add a modifier').click();
  await expect(ankle).toContainText('Disadvantage on attack');
  await expectAccessible(page);

  await page
    .getByRole('navigation', { name: 'Screens' })
    .getByRole('button', { name: 'Encounter' })
    .click();
  await expect(fight.row('Mira')).toBeVisible();
  await page.keyboard.type('6 crit a');
  await expect(fight.line).toContainText('rolls on Battlefield Mishaps');
  await page.keyboard.press('Enter');
  await expect(fight.due).toContainText('d20 on Battlefield Mishaps, for a critical hit');
  await page.keyboard.type('3\n');
  await expect(fight.row('Mira')).toContainText('Turned Ankle');
  await expect(fight.panel.getByRole('img', { name: 'Wounds: Turned Ankle' })).toBeVisible();

  const pamphlet = await printed(app, 'pamphlet');
  expect(pamphlet).toContain('Turned Ankle');
  expect(pamphlet).toContain('Ends with any magical healing.');
  const screen = await printed(app, 'dm-screen');
  for (const words of ['Battlefield Mishaps', '13–16', 'Bruised Ribs', 'DC 14 Medicine'])
    expect(screen).toContain(words);

  await page.keyboard.type('+2 a\n');
  await expect(fight.row('Mira')).toContainText('36');
  await expect(fight.row('Mira')).toContainText('Turned Ankle');
  await page.keyboard.type('+2 @1 a');
  await expect(fight.line).toContainText('Turned Ankle is cured');
  await page.keyboard.press('Enter');
  await expect(fight.row('Mira')).not.toContainText('Turned Ankle');
  expect(Object.values((await fight.campaign()).history)).toMatchObject([
    {
      name: 'Turned Ankle',
      detail: 'Battlefield Mishaps',
      healed: { how: 'Cured by a 1st-level spell' },
    },
  ]);
});

test('the editor shows gaps and overlaps, and asks before it changes a wound', async ({ app }) => {
  const { Mira: creatureId } = await openSample(app);
  const section = await paste(app);
  const type = async (label, text) => {
    await section.getByLabel(label, { exact: true }).fill(text);
    await app.page.keyboard.press('Tab');
  };
  const faults = section.getByRole('status', { name: 'Gaps and overlaps' });
  await expect(faults).toHaveText('Every roll has exactly one row.');
  await type('Rattled Skull: to', '5');
  await type('Bruised Ribs: from', '12');
  await expect(faults).toContainText(/No row covers 6–7.*overlap at 12/s);
  await type('Dice', 'many');
  await expect(section.getByLabel('Dice', { exact: true })).toHaveValue('d20');

  const [{ id: tableId }] = (await campaignOf(app)).rules.tables;
  await app.ask('campaign.run', { type: 'addTableInjury', creatureId, tableId, rowId: 'r1' });
  const wound = async () =>
    (await campaignOf(app)).creatures[creatureId].tableInjuries.at(-1).ailment;
  await button(section, 'Edit Ruined Eye').click();
  await section.getByLabel('Name', { exact: true }).fill('Clouded Eye');
  await section.getByLabel('Treatment in a town').click();
  await expect(item(section, 'Clouded Eye')).toContainText('Regenerate or treatment in a town');
  expect((await wound()).name).toBe('Ruined Eye');
  await button(section, 'Update 1 wound').click();
  await expect.poll(wound).toMatchObject({ name: 'Clouded Eye', cures: { town: true } });
});

test('a row written by hand is named at once, and finds its place', async ({ app }) => {
  await openSample(app);
  const section = await openSection(app, 'Tables');
  await button(section, 'Empty table').click();
  await button(section, 'Add a row').click();
  await expect(section.getByLabel('Name', { exact: true })).toBeFocused();
  await app.page.keyboard.type('Crushed left hand');
  await app.page.keyboard.press('Tab');
  const place = section.getByLabel('On the figure').locator('option:checked');
  await expect(place).toHaveText('Left arm');

  await section.getByLabel('Time or rests').check();
  await section.getByLabel('Of what').selectOption('hour');
  await section.getByLabel('How many').fill('1d4');
  await app.page.keyboard.press('Tab');
  await expect(section.getByRole('group', { name: 'How it ends' })).toContainText(
    'after 1d4 hours',
  );

  await button(section, 'Add a modifier').click();
  await expect(section.getByLabel('Kind')).toContainText('Reminder');
  await expect(section.getByLabel('Kind')).not.toContainText(/Ends|Stays at 1 HP/);
});

test('a table comes from a CSV file, and a wound from a few words', async ({ app }) => {
  const { page } = app;
  await openSample(app);
  await app.electron.evaluate(({ dialog }, file) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] });
  }, sample('mishaps.csv'));
  const section = await openSection(app, 'Tables');
  await button(section, 'Paste or import a table…').click();
  await button(page, 'Choose a CSV file…').click();
  await button(page, 'Add the table').click();
  await expect(item(section, 'Deep Gash')).toContainText('25%');

  await openScreen(app, 'Party');
  const details = page.getByRole('complementary', { name: 'Details' });
  await button(details, 'Add an injury').click();
  await page.getByLabel('Free-form').check();
  await page.getByLabel('The wound, and how it ends').fill('Limp, until magical healing');
  await page.keyboard.press('Enter');
  const limp = item(details, 'Limp');
  await expect(limp).toContainText('Ends with any magical healing.');
  await button(limp, 'Edit').click();
  await page.getByLabel('What it does, in words').fill('Cannot Dash');
  await button(page, 'Save').click();
  await expect(limp).toContainText('Cannot Dash');
  await button(limp, 'Cure by magic').click();
  await expect(limp).toHaveCount(0);
});
