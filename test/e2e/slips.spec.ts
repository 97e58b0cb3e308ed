import { expect, test } from './app';
import { Fight, monster } from './fight';

const names = ['Ash', 'Birch', 'Cedar', 'Dogwood', 'Elm', 'Fir', 'Gorse'];

/** Mira, in row h, is asked where an injury landed. It is Ash's turn. */
async function askedWhere(app) {
  const grove = Object.fromEntries(names.map((name) => [name, monster()]));
  const fight = await new Fight(app).start({ ...grove, Mira: {} }, { characterDice: 'app' });
  await fight.enter('5! h');
  await expect(fight.due).toContainText('Where did it land?');
  return fight;
}

test('a location’s letter that a number follows in place of a side was meant for the row', async ({
  app,
}) => {
  const fight = await askedWhere(app);
  await fight.enter('e7');
  await fight.expectHp('Elm', 93);
  await fight.expectHp('Ash', 100);
  await expect(fight.due).toContainText('Where did it land?');
  await fight.enter('el4');
  await expect(fight.row('Mira')).toContainText('Left eye');
  await fight.expectHp('Elm', 89);
});

test('a letter that answered says so when a hit follows, and the hit can be moved', async ({
  app,
}) => {
  const fight = await askedWhere(app);
  await fight.enter('g7');
  await fight.expectHp('Ash', 93);
  await expect(fight.page.getByText('“g” answered the question for Mira')).toBeVisible();
  await fight.button('Move the hit to Gorse').click();
  await expect(fight.line).toContainText('100 → 93');
  await fight.press('Enter');
  await fight.expectHp('Gorse', 93);
  await fight.expectHp('Ash', 100);
});

test('a save typed before the wound is placed does not become damage', async ({ app }) => {
  const fight = await new Fight(app).start({ Ash: monster(), Mira: {} }, { characterDice: 'app' });
  const { creatures } = await fight.campaign();
  const mira = Object.values(creatures).find(({ stats }) => stats.name === 'Mira');
  await fight.run({ type: 'concentrate', creatureId: mira.id, on: 'Bless' });
  await fight.enter('5! b');
  await expect(fight.due).toContainText('Where did it land?');
  await fight.enter('19');
  await expect(fight.page.getByText('Mira’s save comes after this question')).toHaveCount(1);
  await fight.enter('-3 a');
  await fight.expectHp('Ash', 97);
  await fight.type('a');
  await expect(fight.due).toContainText('oncentration');
  await fight.enter('19');
  await expect(fight.due).toBeEmpty();
  await expect(fight.row('Mira')).toContainText('Bless');
});

test('a miss is amended by its roll and its row, and a self spell refuses targets', async ({
  app,
}) => {
  const fight = await new Fight(app).prepare({ Tam: {}, Mira: {} }, { effectAndDuration: false });
  const stats = await fight.send('library.get', 'srd.priest');
  await fight.run({ type: 'addCreatures', stats, initiative: 50 });
  await fight.run({ type: 'startFight' });
  await fight.expectTurn('Priest');
  await fight.type(',mace a');
  await fight.line.getByLabel('Real d20').fill('2');
  await fight.press('Enter');
  await fight.page.getByTitle('Amend this roll').click();
  await expect(fight.line).toContainText('An attack roll of 4 misses');
  await fight.enter('25 b');
  await expect(fight.log).toContainText('Priest’s Mace hits Mira');
  await fight.expectHp('Tam', 40);

  await fight.press('Escape');
  await fight.enter(',spirit gua ab');
  await expect(fight.line.getByLabel('Slot').getByRole('option').first()).toContainText('3rd');
  await expect(fight.line).toContainText('Leave out the letters');
  await expect(fight.row('Priest')).not.toContainText('Concentrating');
});

test('a preview says when a part of its line would do nothing', async ({ app }) => {
  const fight = await new Fight(app).prepare({ Tam: {}, Mira: {}, Wren: {} });
  const stats = await fight.send('library.get', 'srd.knight');
  await fight.run({ type: 'addCreatures', stats, initiative: 50 });
  await fight.run({ type: 'startFight' });
  await fight.expectTurn('Knight');
  for (const [text, said] of [
    ['.-pr a', 'There is no Prone to end on Tam.'],
    [',m abc', 'Only if another target drops: Wren'],
    [',great ab', 'An attack has one target.'],
  ]) {
    await fight.type(text);
    await expect(fight.line).toContainText(said);
    await fight.press('Escape');
  }
});

test('a new name for the campaign is typed over the old one', async ({ app }) => {
  const fight = await new Fight(app).prepare({ Tam: {} });
  await app.page.getByRole('button', { name: /^Campaign: / }).click();
  await app.page.getByText('Rename…').click();
  await expect(app.page.getByRole('dialog').getByLabel('Name', { exact: true })).toBeFocused();
  await app.page.keyboard.type('Fenmarch');
  await fight.press('Enter');
  await expect(app.page.getByRole('button', { name: /^Campaign: / })).toHaveText('Fenmarch');
});
