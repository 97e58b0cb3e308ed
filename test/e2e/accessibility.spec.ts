import { expect, test } from './app';
import { expectAccessibleInBothThemes } from './axe';
import { openScreen } from './campaign-page';
import { Fight, monster } from './fight';

const atTheTable = {
  characterSaves: 'table',
  characterDice: 'table',
  monsterSaves: 'table',
  monsterDice: 'table',
};

test.beforeEach(() => test.slow());

test('the welcome screen, a prepared fight and the Print screen pass axe', async ({ app }) => {
  const fight = new Fight(app);
  await expect(fight.button('Try the sample campaign')).toBeVisible();
  await expectAccessibleInBothThemes(app, 'welcome');
  await fight.button('Try the sample campaign').click();
  await expect(fight.row('Brannoch')).toBeVisible();
  await expectAccessibleInBothThemes(app, 'prepared');
  await fight.button('Print').click();
  await expect(app.page.getByText('8 pages')).toBeVisible();
  await expectAccessibleInBothThemes(app, 'print');
});

test('a running fight passes axe, with each kind of line and at its end', async ({ app }) => {
  const fight = new Fight(app);
  await fight.send('campaigns.createSample');
  const { id: creatureId } = await fight.creature('Ogre Tollkeeper');
  const place = { locationId: 'leg', side: 'left' };
  await fight.run({ type: 'addInjury', creatureId, place, severity: 2, duration: 2 });
  await fight.run({ type: 'kill', creatureId: (await fight.creature('Goblin Lookout 1')).id });
  await fight.run({ type: 'startFight' });
  await fight.row('Ogre Tollkeeper').click();
  await expectAccessibleInBothThemes(app, 'running');
  for (const line of ['14s!', '8d6f dex15 ab', '+8', '.po3', '/gob', ',gate a', '=2d6']) {
    await fight.type(line);
    await expect(fight.button('Cancel')).toBeVisible();
    await expectAccessibleInBothThemes(app, line);
    await fight.press('Escape');
  }
  await fight.press('Alt+l');
  await expect(app.page.getByRole('dialog')).toContainText('Identify');
  await expectAccessibleInBothThemes(app, 'what players know');
  await fight.press('Escape');
  await fight.button('End fight').click();
  await expect(app.page.getByRole('region', { name: 'Summary' })).toBeVisible();
  await expectAccessibleInBothThemes(app, 'summary');
});

test('each kind of question is announced and passes axe', async ({ app }) => {
  const triggers = [{ level: 'wounded', note: 'It bellows.', condition: 'Enraged' }];
  const fight = await new Fight(app).start(
    { Ash: {}, Ogre: monster({ recoveryUses: 1, triggers }) },
    { ...atTheTable, announce: true },
  );
  await expect(fight.due).toHaveAttribute('aria-live', 'polite');
  const check = async (question) => {
    await expect(fight.due).toContainText(question);
    await expectAccessibleInBothThemes(app, question);
  };
  await fight.enter('2f dex15 a');
  await check('Dexterity save');
  await fight.answer('Dexterity save', '20');
  await fight.enter('2! a');
  await check('d10');
  await fight.enter('5');
  await check('Armor');
  await fight.button('Armor', fight.due).click();
  await expect(fight.due).toBeEmpty();
  await fight.run({ type: 'setRules', rules: { effectAndDuration: false } });
  await fight.enter('50 b');
  await fight.enter('45 b');
  await check('has fallen to Critical');
  await fight.press('Escape');
  await check('waiting');
});

test('Tab shows where the focus is, on every screen', async ({ app }) => {
  const fight = new Fight(app);
  await fight.send('campaigns.createSample');
  for (const screen of ['Encounter', 'Party', 'Library', 'Print', 'Campaign']) {
    await openScreen(app, screen);
    for (let stop = 0; stop < 45; stop++) {
      await fight.press('Tab');
      const unmarked = await app.page.evaluate(() => {
        const focused = document.activeElement;
        const isRinged = (box) => box && getComputedStyle(box).outlineStyle !== 'none';
        const shows = [focused, focused.parentElement].some(isRinged);
        return shows || focused === document.body ? null : focused.outerHTML;
      });
      expect(unmarked, screen).toBeNull();
    }
  }
});

test('nothing moves when the system asks for less motion', async ({ app }) => {
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  const fight = await new Fight(app).start({ Ogre: monster(), Ash: {} });
  await fight.enter('14');
  await fight.expectHp('Ogre', 86);
  const moving = await app.page
    .locator('body *')
    .evaluateAll(
      (boxes) =>
        boxes
          .map((box) => getComputedStyle(box))
          .filter((style) => style.animationName !== 'none' || style.transitionDuration !== '0s')
          .length,
    );
  expect(moving).toBe(0);
});
