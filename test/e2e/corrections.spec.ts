import { expect, test } from './app';
import { expectAccessible } from './axe';
import { Fight } from './fight';

/** An SRD monster on row a, Mira on row b, and the monster's feature open for correction. */
async function correct(app, id, feature) {
  const fight = new Fight(app);
  const stats = await fight.send('library.get', `srd.${id}`);
  await fight.start({ [stats.name]: stats, Mira: { maxHp: 200, type: 'dwarf' } });
  const { page } = app;
  await fight.press('Alt+e');
  const editor = page.getByRole('dialog', { name: `Edit ${stats.name}` });
  await editor.locator('summary', { hasText: 'Traits and actions' }).click();
  const of = `feature ${stats.features.findIndex(({ name }) => name.startsWith(feature)) + 1}`;
  await fight.button(`Correct: ${of}`).click();
  const named = (...parts) => [...parts, 'choice 1', of].join(' of ');
  return {
    fight,
    editor,
    field: (...parts) =>
      editor.getByLabel(named(...parts), { exact: true }).and(editor.locator('input, select')),
    menu: (...parts) => fight.button(`Add to ${named(...parts)}`),
    remove: (...parts) => fight.button(`Remove ${named(...parts)}`),
    async add(what, ...parts) {
      await fight.button(`Add to ${named(...parts)}`).click();
      await fight.button(what, page.locator('.popover')).click();
    },
    async save() {
      await fight.press('Control+Enter');
      await expect(editor).toBeHidden();
    },
  };
}

async function hit(fight, line) {
  await fight.type(line);
  await fight.line.getByLabel('Real d20').fill('15');
  await fight.press('Enter');
}

const conditions = (fight) => async () =>
  (await fight.creature('Mira')).conditions.map(({ name }) => name);

test('a vampire’s corrected bite is what it rolls, also after export and import', async ({
  app,
}) => {
  const { fight, field, save } = await correct(app, 'vampire', 'Bite');
  await field('Damage').fill('6 piercing + 10 cold');
  await field('Damage that counts', 'Lowers maximum HP').selectOption('the piercing damage');
  await field('Share', 'The user regains').selectOption('half');
  await field('Damage that counts', 'The user regains').selectOption('the cold damage');
  await expectAccessible(app.page);
  await save();
  await expect(fight.panel).toContainText('Corrected to: +9 to hit, 6 piercing + 10 cold');
  await fight.enter('20 a');
  await fight.expectHp('Vampire', 124);
  await hit(fight, ',bite b');
  await expect(fight.row('Mira')).toContainText('184/194');
  await fight.expectHp('Vampire', 129);

  const before = await fight.campaign();
  await app.quit();
  expect((await app.cli('export', 'Test', '--out', 'test.json')).status).toBe(0);
  app.env.WOUNDKEEPER_DATA_DIR += '-elsewhere';
  expect((await app.cli('import', 'test.json')).status).toBe(0);
  await app.launch();
  const [{ id }] = await fight.send('campaigns.list');
  await fight.send('campaigns.open', { campaignId: id });
  expect((await fight.campaign()).creatures).toEqual(before.creatures);
  await fight.expectTurn('Vampire');
  await hit(fight, ',bite b');
  await expect(fight.row('Mira')).toContainText('168/188');
  await fight.expectHp('Vampire', 134);
});

test('a wight’s drain is corrected by keyboard alone', async ({ app }) => {
  const { fight, editor, field, menu, remove, save } = await correct(app, 'wight', 'Life Drain');
  await field('Damage').fill('4 necrotic');
  await menu('Lowers maximum HP', 'Save').press('Enter');
  await fight.press('Enter');
  await expect(field('By a roll instead', 'Lowers maximum HP', 'Save')).toBeFocused();
  await fight.type('30');

  // A line that is left unfinished holds the save up, and takes the focus.
  await menu('Save').press('Enter');
  await fight.press('ArrowDown', 'Enter');
  await expect(field('Condition or effect', 'Effect 1', 'Save')).toBeFocused();
  await expect(editor.getByRole('alert')).toHaveText('');
  await fight.press('Tab', 'Control+Enter');
  await expect(editor.getByRole('alert')).toHaveText('Fill in “Condition or effect”.');
  await expect(field('Condition or effect', 'Effect 1', 'Save')).toBeFocused();
  await remove('Effect 1', 'Save').press('Enter');
  await expect(menu('Save')).toBeFocused();
  await save();

  await hit(fight, ',life b');
  await fight.answer('DC 13', '5');
  await expect(fight.row('Mira')).toContainText('170/170');
});

test('a drow’s poison follows its corrected margin, and spares whom it is told to', async ({
  app,
}) => {
  const { fight, field, add, save } = await correct(app, 'drow', 'Hand Crossbow');
  await field('Damage').fill('1 piercing');
  await field('Only if it fails by', 'Effect 2', 'Save').fill('2');
  await add('Not asked of', 'Save');
  await fight.type('Gnome');
  await save();
  await fight.run({
    type: 'addCreatures',
    stats: { ...(await fight.creature('Mira')).stats, name: 'Pip', type: 'rock gnome' },
    join: true,
    initiative: 1,
  });
  await hit(fight, ',hand c');
  await fight.expectHp('Pip', 199);
  await expect(fight.due).toHaveText('');

  await hit(fight, ',hand b');
  await fight.answer('DC 13', '11');
  await expect.poll(conditions(fight)).toEqual(expect.arrayContaining(['poisoned', 'unconscious']));
  await fight.enter('1 b');
  await expect.poll(conditions(fight)).not.toContain('unconscious');
});

test('a basilisk’s gaze worsens to what the DM has chosen', async ({ app }) => {
  const { fight, field, save } = await correct(app, 'basilisk', 'Petrifying Gaze');
  await field('DC', 'Save').fill('17');
  await field('Worse condition', 'Worsens to', 'Effect 1', 'Save').fill('Paralyzed');
  await field('Duration', 'Worsens to', 'Effect 1', 'Save').fill('1 minute');
  await save();
  await fight.enter(',petri b');
  await fight.answer('DC 17', '14');
  await expect.poll(conditions(fight)).toEqual(['restrained']);
  await fight.press('Space', 'Space');
  await fight.answer('DC 17', '14');
  await expect.poll(conditions(fight)).toEqual(['paralyzed']);
  await expect(fight.row('Mira')).toContainText(/Paralyzed\s*10/);
});

test('a Multiattack gains a stand-in for one of its parts', async ({ app }) => {
  const { fight, field, add, save } = await correct(app, 'owlbear', 'Multiattack');
  await add('Or instead', 'Multiattack part 1');
  await field('Or instead 1', 'Multiattack part 1').selectOption('Claws');
  await save();
  await fight.type(',multi b');
  await expect(fight.line).toContainText('with Claws');
});
