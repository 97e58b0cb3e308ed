import { expect, test } from './app';
import { expectAccessible } from './axe';
import { openParty } from './party-page';

test('a short rest heals only those who take it, in one undo step', async ({ app }) => {
  const { page, button, popover, row, on, member, details } = await openParty(app);
  for (const name of ['Brannoch', 'Mira']) await on(name, 'editCreature', { changes: { hp: 5 } });
  await page.keyboard.press('Shift+S');
  await button('Spend as many as it takes').click();
  await popover.getByLabel('d10 hit dice for Brannoch').fill('2');
  await popover.getByRole('checkbox', { name: 'Mira' }).uncheck();
  await button('Rest', popover).click();
  await expect(row('Brannoch')).toContainText('3 of 5d10');
  await expect(details.getByRole('group', { name: 'Mira' })).toContainText('No change');
  expect((await member('Mira')).hp).toBe(5);

  await app.menu('undo');
  await expect(row('Brannoch')).toContainText('5 of 5d10');
  await row('Brannoch').click();
  await details.getByLabel('Face of the d10').fill('7');
  await button('Spend a d10').click();
  await expect(row('Brannoch')).toContainText('14/44');
});

test('a running fight stops time until it is paused', async ({ app }) => {
  const { page, button, popover, run } = await openParty(app);
  await run({ type: 'startFight' });
  await expect(button('Travel')).toBeDisabled();
  await button('Pause the fight').click();
  await button('Travel').click();
  await page.keyboard.type('3');
  await page.keyboard.press('Enter');
  await button('Set the clock: Day 4, 08:00').click();
  await popover.getByLabel('Day').fill('12');
  await popover.getByLabel('Time').fill('14:05');
  await button('Set', popover).click();
  await expect(button('Set the clock: Day 12, 14:05')).toBeVisible();

  await button('Library').click();
  await expect(button('Travel')).toBeHidden();
  await button('Party').click();
  await expect(button('Add an injury'), 'Care, not the old report').toBeVisible();
});

test('an injury is added, edited and removed by hand', async ({ app }) => {
  const { page, button, popover, row, injury } = await openParty(app);
  await row('Ilvane').click();
  await button('Add an injury').click();
  await popover.getByLabel('Location').selectOption('Leg');
  await popover.getByLabel('Severity').fill('2');
  await button('Add', popover).click();
  await expect(injury('Left leg')).toContainText('DC 17, 25% to pass');
  await expect(injury('Left leg')).toContainText('A 4th-level healing spell');
  await expect(injury('Left leg').getByRole('figure')).not.toContainText(/\d\.\d/);
  await expect(row('Ilvane')).toContainText('Full HP');

  await button('Edit', injury('Left leg')).click();
  await button('Instead: Cannot gain height').click();
  await popover.getByRole('checkbox', { name: /No Dodge/ }).click();
  await popover.getByLabel('New one-off effect').fill('Limps');
  await button('Add effect').click();
  await expect(row('Ilvane')).toContainText('Cannot gain height; Limps');
  await popover.getByRole('spinbutton', { name: 'Severity' }).fill('7');
  await page.keyboard.press('Enter');
  await expect(row('Ilvane')).toContainText('Never heals by itself');
  await page.keyboard.press('Escape');
  await button('Remove', injury('Left leg')).click();
  await expect(row('Ilvane')).toContainText('No injuries');
});

test('a character is added, benched and deleted', async ({ app }) => {
  const { page, button, row } = await openParty(app);
  await app.ask('campaigns.create', { name: 'Fenmarch' });
  await button('Party').click();
  await button('Add a character').click();
  await page.getByLabel('Name', { exact: true }).fill('Oswin');
  await page.getByLabel('Hit points', { exact: true }).fill('12');
  await page.keyboard.press('Control+Enter');
  await expect(row('Oswin')).toContainText('12/12');
  await button('Edit, bench or delete').click();
  await button('Bench Oswin').click();
  await expect(row('Oswin')).toContainText('Benched');
  await button('Edit, bench or delete').click();
  await button('Delete Oswin').click();
  await expect(button('Add a character')).toBeVisible();
});

test('care is given by keyboard alone', async ({ app }) => {
  const { page, button, details, popover, on, row, injury } = await openParty(app);
  const tabTo = async (control) => {
    await expect(control).toBeVisible();
    for (let stop = 0; stop < 80; stop++) {
      if (await control.evaluate((each) => each === document.activeElement)) break;
      await page.keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
  };
  const use = async (control, key = 'Enter') => {
    await tabTo(control);
    await page.keyboard.press(key);
  };
  const fill = async (field, text) => {
    await tabTo(field);
    await page.keyboard.type(`${text}\n`);
  };
  await on('Mira', 'editCreature', { changes: { hp: 5 } });
  await on('Mira', 'addTableInjury', { tableId: 'chart', rowId: 'rib', worse: false });
  await page.keyboard.press('ArrowDown');

  await use(button('Treat in the field'), 'Space');
  await fill(popover.getByLabel('Total rolled'), 3);
  await expect(injury('Cracked Rib')).toContainText('Complicated');
  await use(button('Treat in town'));
  await page.keyboard.type('25 gp\n');
  await expect(row('Mira')).toContainText('No injuries');
  await fill(details.getByLabel('Face of the d8'), 4);
  await expect(row('Mira')).toContainText('4 of 5d8');
  await use(button('Add an injury'));
  await use(button('Add', popover));
  await expect(row('Mira')).toContainText('Head 1/1');
  await use(button('History'));
  await fill(page.getByLabel('Scar note for Cracked Rib'), 'Aches in the rain');
  await page.keyboard.press('Escape');
  await use(button('Long rest'));
  await use(button('Rest', popover));
  await expect(row('Mira')).toContainText('38/38');
});

test('a wounded party passes axe in both themes', async ({ app }) => {
  const { page, button, on, row } = await openParty(app);
  const wound = (locationId, severity, duration) => ({
    place: { locationId, side: 'left' },
    severity,
    duration,
  });
  await on('Brannoch', 'editCreature', { changes: { hp: 18 } });
  await on('Brannoch', 'addInjury', wound('arm', 3, 2));
  await on('Brannoch', 'addInjury', wound('leg', 2, 5));
  await on('Brannoch', 'addTableInjury', { tableId: 'chart', rowId: 'rib', worse: false });
  await on('Ilvane', 'addInjury', wound('eye', 7, 4));
  await on('Tamsin', 'kill');
  await app.setTheme('dark');
  await expect(row('Tamsin')).toContainText('Dead');
  await expectAccessible(page);
  await app.setTheme('light');
  await row('Tamsin').click();
  await button('Short rest').click();
  await expectAccessible(page);
});
