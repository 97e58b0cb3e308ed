import { expect, test } from './app';
import { expectAccessible } from './axe';
import { openLibrary } from './library-page';

const creatures = async (app) =>
  Object.values(JSON.parse((await app.ask('campaign.load')).value).campaign.creatures);
const saved = async (app, name) => {
  const listing = (await app.ask('library.list')).value.find((entry) => entry.name === name);
  return listing && (await app.ask('library.get', listing.id)).value;
};

async function typeAcross({ keyboard }, first, second) {
  await keyboard.type(first);
  await keyboard.press('Tab');
  await keyboard.type(second);
}

test('finds a monster by keyboard and adds it', async ({ app }) => {
  const { page, rows, statBlock } = await openLibrary(app);
  await page.keyboard.type('gob');
  await expect(rows).toHaveText([/^Goblin/, /^Hobgoblin/]);
  await page.keyboard.press('ArrowDown');
  await expect(statBlock).toContainText('Martial Advantage');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Added Hobgoblin to the encounter.')).toBeVisible();
  expect((await creatures(app)).map(({ stats }) => stats.name)).toEqual(['Hobgoblin']);
});

test('filters by mouse, and adds hidden copies that share initiative', async ({ app }) => {
  const { page, rows, button } = await openLibrary(app);
  await page.getByLabel('Creature type').selectOption('Undead');
  await page.getByLabel('Lowest CR').selectOption('CR 13');
  await page.getByLabel('Highest CR').selectOption('CR 15');
  await expect(rows).toHaveText([/^Mummy Lord/, /^Vampire/]);
  await rows.last().click();
  await page.getByLabel('How many').fill('0');
  await button('Add to encounter').click();
  await expect(page.getByRole('alert')).toContainText('from 1 to 1000');
  await page.getByLabel('How many').fill('3');
  await page.getByLabel('Shared initiative').check();
  await page.getByLabel('Hidden').check();
  await button('Add to encounter').click();
  await expect(page.getByText('Added 3 × Vampire')).toBeVisible();
  const added = await creatures(app);
  expect(added.map(({ hidden, hp }) => [hidden, hp])).toEqual(Array(3).fill([true, 144]));
  const groups = added.map(({ seats }) => Object.values(seats)[0].group);
  expect(groups).toEqual(Array(3).fill(groups[0] ?? 'a group'));
});

test('draws only the rows in view, and reaches the last', async ({ app }) => {
  const { page, rows, statBlock } = await openLibrary(app);
  await expect(page.getByText('322 found')).toBeVisible();
  expect(await rows.count()).toBeLessThan(40);
  await page.keyboard.press('Escape');
  await page.keyboard.press('End');
  await expect(page.getByRole('option', { name: /^Zombie/ })).toBeInViewport();
  await expect(statBlock).toContainText('Undead Fortitude');
});

test('shows spell and condition text on hover, on focus and on their shelves', async ({ app }) => {
  const { page, search, rows, statBlock } = await openLibrary(app);
  await search.fill('lich');
  await statBlock.getByRole('button', { name: 'paralyzed' }).first().focus();
  await expect(page.getByRole('tooltip')).toContainText('A paralyzed creature is incapacitated');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toBeHidden();
  await statBlock.getByRole('button', { name: 'fireball' }).hover();
  await expect(page.getByRole('tooltip')).toContainText('8d6 fire damage');

  await page.getByRole('tab', { name: 'Spells' }).click();
  await search.fill('confus');
  await expect(page.getByRole('cell', { name: '9-10' })).toBeVisible();
  await page.getByRole('tab', { name: 'Conditions' }).click();
  await expect(rows).toHaveCount(15);
});

test('a name and hit points make a monster, which outlives a crash', async ({ app }) => {
  const { page, button, statBlock } = await openLibrary(app);
  await button('New stat block').click();
  await typeAcross(page, '<b>Mire Hag</b>', '45\n');
  await expect(statBlock.getByRole('heading', { name: '<b>Mire Hag</b>' })).toBeVisible();
  await expect(statBlock).toContainText('assumed');
  await app.kill();
  await app.relaunch();
  const stats = await saved(app, '<b>Mire Hag</b>');
  expect(stats.maxHp).toBe(45);
  expect(stats.assumed).toContain('ac');
});

test('copies, changes, edits, deletes and undoes the deletion', async ({ app }) => {
  const { page, search, rows, button, field, unfold, preview, statBlock } = await openLibrary(app);
  await search.fill('troll');
  await expect(button('Delete')).toBeHidden();
  await button('Copy and change').click();
  await field('Name').fill('Troll Matriarch');
  await unfold('Injuries');
  await field('Recovery trait').selectOption('2/day: CR 5 → 7');
  await expect(preview).toContainText('7 (2,900 XP), raised from 5 by Recovery');
  await page.keyboard.press('Control+Enter');
  await expect(rows).toHaveText([/^Troll .*CR 5/, /^Troll Matriarch.*CR 7/]);

  await button('Edit').click();
  await field('AC').fill('19');
  await button('Save').click();
  await expect(statBlock).toContainText('AC 19');
  const before = await saved(app, 'Troll Matriarch');

  await button('Delete').click();
  await expect(rows).toHaveCount(1);
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await expect(rows).toHaveCount(2);
  await page.keyboard.press('Delete');
  await expect(rows).toHaveCount(1);
  await expect(page.getByText('Deleted “Troll Matriarch”.')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(rows).toHaveCount(2);
  expect(await saved(app, 'Troll Matriarch')).toEqual(before);
  expect((await saved(app, 'Troll')).ac).toBe(15);
  expect((await app.ask('library.delete', 'srd.troll')).message).toContain('cannot be changed');
});

test('a multiclass character with a feature and a trigger joins the party', async ({ app }) => {
  const { page, button, field, unfold, editor } = await openLibrary(app);
  await button('New stat block').click();
  await field('Name').fill('Ysolde');
  await field('Kind').selectOption('Character');
  for (const typed of [
    ['Fighter', '3'],
    ['Cleric', '2'],
  ]) {
    await button('Add class').click();
    await typeAcross(page, ...typed);
  }
  await unfold('Traits and actions');
  await button('Add action').click();
  await page.keyboard.type('Mend Flesh');
  await field('Text of feature 1').fill('Heals 1d8+3');
  await expect(field('What feature 1 rolls')).toHaveText('heals 1d8+3');
  await field('Limit of feature 1').selectOption('Per day');
  await field('Uses of feature 1').fill('2');
  await button('Add dice by level').click();
  await page.keyboard.type('1d8');
  await unfold('Injuries');
  await button('Add level trigger').click();
  await page.keyboard.type('Calls for help');
  await unfold('Spell slots');
  await field('1st of the spell slots').fill('3');
  await button('Save').click();
  await expect(editor).toBeHidden();
  await button('Add to party').click();
  await expect(page.getByText('Added Ysolde to the party.')).toBeVisible();
  expect((await creatures(app))[0].stats).toMatchObject({
    kind: 'character',
    proficiency: 3,
    hitDice: [
      { count: 3, die: 10 },
      { count: 2, die: 8 },
    ],
    features: [
      {
        name: 'Mend Flesh',
        limit: { per: 'day', uses: 2 },
        levelDice: [{ level: 'wounded', dice: '1d8' }],
      },
    ],
    triggers: [{ level: 'wounded', note: 'Calls for help' }],
    spellSlots: [3],
  });
});

test('reorders and removes features', async ({ app }) => {
  const { search, button, unfold, editor } = await openLibrary(app);
  await search.fill('goblin');
  await button('Copy and change').click();
  await unfold('Traits and actions');
  await button('Move feature 3 up').click();
  await button('Remove feature 1').click();
  await button('Save').click();
  await expect(editor).toBeHidden();
  const { features } = await saved(app, 'Goblin (copy)');
  expect(features.map(({ name }) => name)).toEqual(['Shortbow', 'Scimitar']);
});

test('bad input is named and shown, and one Esc loses nothing', async ({ app }) => {
  const { page, button, field, unfold, editor } = await openLibrary(app);
  await button('New stat block').click();
  await button('Save').click();
  await expect(editor.getByRole('alert')).toHaveText('Give it a name.');
  await page.keyboard.type('Bog Wight');
  await unfold('Defenses');
  await field('Resistances').fill('fier');
  await unfold('Defenses');
  await button('Save').click();
  await expect(editor.getByRole('alert')).toContainText('“fier”');
  await expect(field('Resistances')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(editor.getByRole('alert')).toContainText('not saved');
  await page.keyboard.press('Escape');
  await expect(editor).toBeHidden();
  expect(await saved(app, 'Bog Wight')).toBeUndefined();
});

for (const theme of ['dark', 'light'])
  test(`the screen and the editor pass axe in the ${theme} theme`, async ({ app }) => {
    await app.setTheme(theme);
    const { page, search, button, editor, statBlock } = await openLibrary(app);
    await search.fill('mage');
    await expect(statBlock.getByRole('button', { name: 'fireball' })).toBeVisible();
    await expectAccessible(page);
    await button('Copy and change').click();
    await expect(editor).toBeVisible();
    for (const summary of await editor.locator('summary').all()) await summary.click();
    await expectAccessible(page);
    await button('Cancel').click();
    await page.getByRole('tab', { name: 'Spells' }).click();
    await expectAccessible(page);
  });

test('a feature that was not read is one click from its correction', async ({ app }) => {
  const { page, statBlock } = await openLibrary(app);
  await page.keyboard.type('kraken');
  await statBlock.getByRole('button', { name: 'Not read: correct Fling' }).click();
  const text = page.getByRole('textbox', { name: /^Text of feature/ }).and(page.locator(':focus'));
  await expect(text).toHaveValue(/is thrown up to 60 feet/);
  const of = (await text.getAttribute('aria-label')).replace('Text of ', '');
  await page.getByRole('button', { name: `Correct: ${of}` }).click();
  await page.getByRole('textbox', { name: `Damage of choice 1 of ${of}` }).fill('6d6 bludgeoning');
  await page.getByRole('button', { name: `Add to choice 1 of ${of}` }).click();
  await page.getByRole('button', { name: 'Effect', exact: true }).click();
  await page.getByLabel(/^Condition or effect/).fill('Prone');
  await expect(page.getByLabel(`What ${of} rolls`)).toHaveText('6d6 bludgeoning, prone');
  await expectAccessible(page);
  await page.keyboard.press('Control+Enter');
  await expect(statBlock).toContainText('Kraken (copy)');
  await expect(statBlock).not.toContainText('Not read');
  const { features } = await saved(app, 'Kraken (copy)');
  expect(features.filter(({ activities }) => activities).map(({ name }) => name)).toEqual([
    'Fling',
  ]);
});
