import { expect, test } from './app';
import { testBudget } from './budget';
import { Fight, monster } from './fight';

const rogue = { classes: [{ name: 'Rogue', level: 5 }], maxHp: 90 };
const resultOf = ({ page }) => page.getByRole('region', { name: 'Result' });
const commandField = ({ line }) => line.getByRole('textbox', { name: 'Command' });

/** Wren in row a, then the SRD's monsters. It is the first monster's turn. */
async function among(fight, ...ids) {
  await fight.prepare({ Wren: rogue }, { effectAndDuration: false });
  for (const [at, id] of ids.entries()) {
    const stats = await fight.send('library.get', `srd.${id}`);
    await fight.run({ type: 'addCreatures', stats, initiative: 50 - at });
  }
  await fight.run({ type: 'startFight' });
  await expect(fight.log).toContainText('Round 1');
}

async function rollReal(fight, line, die, totals) {
  await fight.type(line);
  await fight.line.getByLabel('Real d20').fill(String(die));
  await fight.line.getByLabel('Real totals').fill(totals);
  await fight.press('Enter');
}

for (const [name, ids, line, die, rolled, target, hp] of [
  ['Uncanny Dodge', [], ',bite a', 17, 'Bite 19 against AC 16: 11 piercing', 'Wren', 85],
  ['Shield', ['mage'], ',bite c', 14, 'Bite 16 against AC 12: 11 piercing', 'Mage', 40],
  ['Parry', ['knight'], ',bite c', 17, 'Bite 19 against AC 18: 11 piercing', 'Knight', 52],
] as const)
  testBudget({
    name: `${name} against the hit just rolled`,
    budget: 1,
    async ready(fight) {
      await among(fight, 'hyena', ...ids);
      await rollReal(fight, line, die, '11');
      await expect(resultOf(fight)).toContainText(rolled);
    },
    keys: (fight) => fight.press('Alt+1'),
    mouse: (fight) => resultOf(fight).getByRole('button', { name }).click(),
    async done(fight) {
      await fight.expectHp(target, hp);
      await expect(fight.row(target)).toContainText('Reaction used');
      await expect(resultOf(fight).getByRole('button')).toHaveCount(0);
    },
  });

test('typed damage shows no result, unless its target can react', async ({ app }) => {
  const fight = await new Fight(app).start({ Ogre: monster(), Wren: rogue, Tam: {} });
  await fight.enter('7 c');
  await fight.expectHp('Tam', 33);
  await expect(resultOf(fight)).toBeEmpty();
  await fight.enter('15 b');
  await fight.press('Alt+1');
  await fight.expectHp('Wren', 83);
});

test('twelve rows fit above a Multiattack’s result, and a click amends one hit', async ({
  app,
}) => {
  const fight = new Fight(app);
  await among(fight, 'veteran', ...Array(12).fill('rat'));
  const wren = await fight.creature('Wren');
  const changes = { stats: { ...wren.stats, ac: 1 } };
  await fight.run({ type: 'editCreature', creatureId: wren.id, changes });
  await fight.enter(',m a +');
  await expect(resultOf(fight)).toContainText(/Wren: \d of 3 hit/);
  const rows = fight.page.getByRole('list', { name: 'Initiative order' }).getByRole('listitem');
  await expect(rows.nth(11)).toBeInViewport({ ratio: 1 });

  const { hp } = await fight.creature('Wren');
  await resultOf(fight).getByTitle('Amend this hit').first().click();
  const dealt = parseInt(await commandField(fight).inputValue());
  await fight.enter('1');
  await fight.expectHp('Wren', hp + dealt - 1);
});

test('real totals are summed, and one total stands for a whole bite', async ({ app }) => {
  const fight = new Fight(app);
  await among(fight, 'young-red-dragon');
  await rollReal(fight, ',claw a', 15, '7+8');
  await fight.expectHp('Wren', 75);
  await rollReal(fight, ',bite a', 17, '20');
  await fight.expectHp('Wren', 55);
  await fight.press('<', 'End');
  await fight.enter(' half');
  await fight.expectHp('Wren', 66);
});

test('an amendment stays with a deleted row, and the arrows reach earlier hits', async ({
  app,
}) => {
  const fight = await new Fight(app).start({ Tam: {}, Ogre: monster({ cr: 2 }), Imp: monster() });
  await fight.enter('9 c');
  await fight.enter('10 b');
  await fight.press('b', 'Delete', '<');
  await expect(fight.line).toContainText('10 on Ogre');
  await fight.enter('100');
  await fight.press('<', 'ArrowUp');
  await expect(fight.line).toContainText('9 on Imp');
  await fight.enter('4');
  await fight.expectHp('Imp', 96);
  await fight.expectHp('Tam', 40);
  await fight.run({ type: 'endFight' });
  await fight.press('<');
  await fight.enter('101');
  await expect(fight.log).toContainText('Ogre takes 101');
  await expect(fight.log).toContainText('450 XP');
});

test('an effect with no damage opens for amending, and closes again', async ({ app }) => {
  const fight = await new Fight(app).start({ Ogre: monster(), Tam: {}, Wren: {} });
  const [condition, save] = [{ name: 'stunned' }, { ability: 'con', dc: 30 }];
  const { id } = await fight.creature('Ogre');
  await fight.run({ type: 'addCondition', targetIds: [id], condition, save });
  await fight.press('<');
  await expect(fight.line).toContainText('stunned on Ogre');
  await fight.press('Escape');
  await fight.enter('5 b');
  await fight.expectHp('Tam', 35);
  await expect(fight.row('Ogre')).toContainText('Stunned');
});

test('a copied campaign has nothing to amend', async ({ app }) => {
  const fight = await new Fight(app).start({ Ogre: monster(), Wren: rogue });
  await fight.enter('9 b');
  await expect(fight.button('Amend the last hit')).toBeEnabled();
  const { campaignId } = JSON.parse(await fight.send('campaign.load'));
  const { id } = await fight.send('campaigns.duplicate', { campaignId });
  await fight.send('campaigns.open', { campaignId: id });
  await expect(fight.button('Amend the last hit')).toBeDisabled();
  await expect(resultOf(fight).getByRole('button')).toHaveCount(0);
});

test('one offer to a group is one line, numbered after the reaction above it', async ({ app }) => {
  const fight = new Fight(app);
  const cleric = { classes: [{ name: 'Cleric', level: 5 }] };
  await fight.prepare({ Dorn: cleric, Wren: rogue }, { effectAndDuration: false });
  const stats = await fight.send('library.get', 'srd.guard');
  await fight.run({ type: 'addCreatures', stats, count: 3, folded: true, initiative: 29.5 });
  await fight.run({ type: 'startFight' });
  await fight.expectTurn('Dorn');
  await fight.type(',spirit gua');
  await expect(fight.line).toContainText('Spirit Guardians');
  await fight.press('Enter', 'Space', ...'4 b', 'Enter');
  const all = fight.page.getByRole('button', { name: 'All 3' });
  await expect(resultOf(fight)).toContainText('Uncanny Dodge');
  await expect(all).toBeVisible();
  // Style containment would draw a second Alt+1.
  await expect(resultOf(fight).locator('.result')).toHaveCSS('contain', 'layout paint');
  await fight.press('Alt+2');
  await expect(all).toBeHidden();
  const { creatures } = await fight.campaign();
  const guards = Object.values(creatures).filter((each) => each.stats.name === 'Guard');
  expect(guards.map(({ hp }) => hp < 11)).toEqual([true, true, true]);
});
