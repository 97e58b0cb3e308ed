import { expect, test } from './app';
import { campaignOf, openSample, openScreen, openSection } from './campaign-page';
import { openLibrary } from './library-page';
import { openParty } from './party-page';

test('the Party screen tells each outcome, and offers the wait between long rests', async ({
  app,
}) => {
  const { page, on, row, button, details, popover, answer, campaign } = await openParty(app, {
    characterDice: 'table',
  });
  const outcome = page.getByRole('status', { name: 'Outcome' });
  await on('Mira', 'editCreature', { changes: { hp: 0 } });
  await row('Mira').click();
  await expect(details.getByRole('button', { name: /^Spend/ })).toHaveCount(0);
  await button('Stabilise', details).click();
  await popover.getByLabel('Total rolled').fill('3');
  await page.keyboard.press('Enter');
  await expect(outcome).toContainText('Mira could not be stabilised');
  await button('Save now').click();
  await answer('death save', '4');
  await expect(outcome).toContainText('Mira fails a death save');
  await on('Mira', 'kill');
  await on('Mira', 'resuscitate', { roll: { total: 25 } });
  await answer('2d6', '6 6');
  await expect(outcome).toContainText('slips away under the healer’s hands, for good');

  const rest = async () => {
    await button('Rest', popover).click();
    await expect(popover).toHaveCount(0);
    return (await campaign()).clock / 60;
  };
  await page.keyboard.press('Shift+L');
  await expect(popover.getByLabel('Players roll their own saves')).toBeChecked();
  expect(await rest()).toBe(16);
  await page.keyboard.press('Shift+L');
  await expect(popover).toContainText('Until Day 2, 16:00');
  await popover.getByLabel('Wait 16 hours first').uncheck();
  expect(await rest()).toBe(24);
});

test('2024 offers its names for the levels, and print choices stay with their campaign', async ({
  app,
}) => {
  const { page } = app;
  await openSample(app);
  const rules = await openSection(app, 'Rules');
  await rules.getByRole('button', { name: '2024', exact: true }).click();
  await rules.getByRole('button', { name: 'Use Grazed and Bloodied' }).click();
  const first = rules.getByLabel('Name for: At full HP');
  await first.fill('grazed');
  await first.press('Enter');
  await expect(first).toHaveValue('Uninjured');
  await first.fill('Hale');
  await first.press('Enter');
  expect((await campaignOf(app)).rules.levelNames).toEqual({
    uninjured: 'Hale',
    bloodied: 'Grazed',
    wounded: 'Bloodied',
  });
  await openScreen(app, 'Encounter');
  await expect(page.getByRole('list', { name: 'Initiative order' })).toContainText('Hale');

  await openScreen(app, 'Print');
  await expect(page.getByText('Bloodied at').first()).toBeVisible();
  await page.getByRole('checkbox', { name: /Mira/ }).uncheck();
  const { campaignId } = JSON.parse((await app.ask('campaign.load')).value);
  await app.ask('campaigns.createSample');
  await expect(page.getByRole('checkbox', { name: /Mira/ })).toBeChecked();
  await app.ask('campaigns.open', { campaignId });
  await expect(page.getByRole('checkbox', { name: /Mira/ })).not.toBeChecked();
});

test('Esc in a dialog over the editor leaves the unsaved monster alone', async ({ app }) => {
  const { page } = await openLibrary(app);
  await page.getByRole('button', { name: 'New stat block' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Bog hag');
  for (const action of ['keys', 'palette', 'about']) {
    await app.menu(action);
    await expect(page.getByRole('dialog')).toHaveCount(2);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(1);
  }
  await app.menu('screen.party');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toContainText('Press Esc again');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Bog hag');
});
