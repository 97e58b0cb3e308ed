import { expect, test } from './app';
import { openParty } from './party-page';

test('one character goes from a fall, through death, to full health', async ({ app }) => {
  const party = await openParty(app, { characterDice: 'table' });
  const { page, button, details, due, popover, injury, command, answer } = party;
  const row = party.row('Brannoch');

  await test.step('a fall', async () => {
    await row.click();
    await command('44 bludgeoning');
    await answer('d10', '1 1 1 5 5 5 5 5');
    await answer('d6', '2');
    await due.getByRole('button', { name: /Armor/ }).click();
    await expect(row).toContainText('Dying');
    await expect(row).toContainText('Armor 5/4');
    await expect(row).toContainText('Injured Leg');
  });

  await test.step('a failed field treatment', async () => {
    await button('Treat in the field', injury('Injured Leg')).click();
    await expect(popover).toContainText('+7: 65% to succeed');
    await popover.getByLabel('Total rolled').fill('14');
    await button('Treat', popover).click();
    await expect(injury('Injured Leg')).toContainText('Complicated');
    await expect(button('Treat in the field')).toHaveCount(0);
  });

  await test.step('death and resuscitation', async () => {
    await command('44');
    await expect(row).toContainText('Dead');
    await details.getByLabel('Total rolled').fill('20');
    await button('Resuscitate').click();
    await answer('d6', '1 5');
    await expect(row).toContainText('Stable');
    await expect(injury('Injured Arm')).toContainText('Complicated');
    await expect(injury('Stomach Wound')).toContainText('Complicated');
  });

  await test.step('a long rest, begun at 0 HP', async () => {
    await button('Long rest').click();
    await button('Rest', popover).click();
    await answer('d4', '2');
    await expect(details).toContainText('Comes round with 1 HP');
    await expect(details).toContainText('restores nothing');
    await expect(row).toContainText('1/44');
  });

  await test.step('three weeks in town', async () => {
    await row.click();
    for (const name of ['Injured Leg', 'Injured Arm', 'Stomach Wound']) {
      await button('Treat in town', injury(name)).click();
      await popover.getByLabel('Fee or favour').fill('a favour to the temple');
      await button('Cure', popover).click();
      await expect(injury(name)).toHaveCount(0);
    }
    await button('Downtime').click();
    await popover.getByLabel('How many').fill('3');
    await popover.getByLabel('Players roll their own saves').check();
    await button('Pass downtime').click();
    await answer('DC 20', '20');
    await answer('d4', '4');
    await expect(row).toContainText('Armor 1/5');
    await answer('DC 16', '18');
    await expect(row).toContainText('1 of 2 in a row');
    await answer('DC 16', '18');
    await answer('d4', '1');
  });

  await expect(row).toContainText('44/44');
  await expect(row).toContainText('Uninjured');
  await expect(row).toContainText('No injuries');
  await expect(button('Set the clock: Day 22, 16:00')).toBeEnabled();

  await button('History').click();
  await expect(injury('Armor')).toContainText('Recovered in downtime');
  await expect(details.getByText('Treated in town: a favour to the temple')).toHaveCount(3);
  await page.getByLabel('Scar note for Armor').fill('A dent over the heart');
  await page.keyboard.press('Enter');
  await expect
    .poll(async () => Object.values((await party.campaign()).history).map(({ scar }) => scar))
    .toContain('A dent over the heart');
});
