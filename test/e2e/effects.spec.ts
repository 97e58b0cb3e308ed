import { expect, test } from './app';
import { expectAccessible } from './axe';
import { Fight, monster } from './fight';

const korga = {
  classes: [{ name: 'Barbarian', level: 7 }],
  hitDice: [{ count: 7, die: 12 }],
  maxHp: 60,
  abilities: { con: 16 },
};

test('Rage halves a typed hit, is offered for an untyped one, and runs out', async ({ app }) => {
  const fight = await new Fight(app).start({ Korga: korga, Ogre: monster() });
  await expect(
    fight.panel.getByRole('button', { name: 'Roll its Constitution save, +6' }),
  ).toBeVisible();
  await fight.enter('.rage2');
  await expect(fight.row('Korga')).toContainText('Rage 2');
  await fight.press('Space');
  await fight.enter('41s a');
  await fight.expectHp('Korga', 40);
  await expect(fight.due).toHaveText('');

  await fight.type('10 a');
  await expectAccessible(app.page);
  await fight.press('Alt+1', 'Enter');
  await fight.expectHp('Korga', 35);
  await fight.press('Space', 'Space', 'Space');
  await fight.expectTurn('Korga');
  await expect(fight.row('Korga')).not.toContainText('Rage');
});

test('a raised AC says why, and a new casting ends the old one for all', async ({ app }) => {
  const fight = await new Fight(app).start({ Mira: {}, Tam: {}, Ogre: monster() });
  await fight.enter('.shield of faith b');
  await expect(fight.row('Tam')).toContainText('18↑');
  await fight.press('b');
  await fight.panel.getByRole('button', { name: /Armor Class/ }).click();
  await expect(app.page.getByText('Shield of Faith: +2 AC')).toBeVisible();
  await fight.press('Escape');
  await fight.enter('.bless ab');
  await expect(fight.row('Tam')).toContainText('Bless 10');
  await expect(fight.row('Tam')).toContainText(/AC\s*16$/);
});

test('an effect of the DM’s own is given by name, and outlives a restart', async ({ app }) => {
  const fight = await new Fight(app).start({ Mira: {}, Ogre: monster() });
  const modifiers = [{ kind: 'add', on: 'ac', value: -3 }];
  await fight.run({ type: 'setRules', rules: { effects: [{ name: 'Rusted', modifiers }] } });
  await fight.enter('.rust b');
  await expect(fight.row('Ogre')).toContainText('13↓');
  await app.relaunch();
  await fight.enter('.-rust b');
  await expect(fight.row('Ogre')).not.toContainText('↓');
});
