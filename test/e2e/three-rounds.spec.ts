import { expect, test } from './app';
import { Fight, monster } from './fight';

test('three rounds, a forced kill, and a reopening at the same question', async ({ app }) => {
  const fight = await new Fight(app).start(
    { Ogre: monster(), Brannoch: {}, Mira: { maxHp: 20 } },
    { characterDice: 'table' },
  );

  await test.step('round 1: a called critical hit and a Recovery save', async () => {
    await fight.type('12s!@rl b');
    await expect(fight.line).toContainText('40 → 28');
    await expect(fight.line).toContainText('critical hit + called shot');
    await fight.press('Enter');
    await fight.answer('2d10 for the injury', '4 7');
    await expect(fight.log).toContainText(
      'critical hit + called shot = 2; d10: 4, 7 → Severity 2, Duration 1',
    );
    await expect(fight.row('Brannoch')).toContainText('Left arm 2/1');

    await fight.press('Space');
    await fight.expectTurn('Brannoch');
    await fight.press('Space');
    await fight.answer('DC 17', '17');
    await fight.answer('1d4', '1');
    await expect(fight.row('Brannoch')).toContainText('Left arm 1/2');
    await fight.press('Space');
    await fight.expectTurn('Ogre');
  });

  await test.step('round 2: a character goes down and makes a death save', async () => {
    await fight.enter('22b c');
    await fight.answer('2d10 for the injury', '5 5');
    await expect(fight.due).toContainText('Where did it land?');
    await fight.press('Space', 'Space');
    await fight.answer('death save', '12');
    await expect(fight.row('Mira')).toContainText('1 passed, 0 failed');
    await expect(fight.due, 'the roll came first').toContainText('Where did it land?');
    await fight.press('h');
    await expect(fight.row('Mira')).toContainText(/Head 2\/1.*Dying/s);
    await fight.press('Space');
    await fight.answer('Recovery save (head)', '3');
    await fight.expectTurn('Ogre');
  });

  await test.step('round 3: a spell cure, undone and redone', async () => {
    await expect(app.page.getByText('Round 3').first()).toBeVisible();
    await fight.type('+9 @4 c');
    await expect(fight.line).toContainText('Head is cured');
    await fight.press('Enter');
    await fight.expectHp('Mira', 9);
    await expect(fight.row('Mira')).not.toContainText('Head');
    await fight.press('Control+z');
    await expect(fight.row('Mira')).toContainText(/Head 2\/1.*Dying/s);
    await fight.press('Control+Shift+z');
    await fight.expectHp('Mira', 9);
  });

  await test.step('killed with a question open', async () => {
    await fight.press('Space');
    await fight.enter('3! c');
    await fight.answer('2d10 for the injury', '9 9');
    await expect(fight.due).toContainText('Where did it land?');
    const before = await fight.campaign();
    await app.kill();
    await app.relaunch();

    await fight.expectTurn('Brannoch');
    await expect(fight.due).toContainText('Where did it land?');
    expect(await fight.campaign()).toEqual(before);
    await fight.press('a');
    await expect(fight.row('Mira')).toContainText(/Armor 2\/1.*15↓/s);
    await fight.press('Control+z');
    await fight.expectHp('Mira', 9);
    await expect(fight.row('Mira')).not.toContainText('Armor');
  });
});
