import { expect, test } from './app';
import { Fight, monster } from './fight';

const order = (fight) =>
  fight.page
    .getByRole('list', { name: 'Initiative order' })
    .getByRole('listitem')
    .evaluateAll((rows) => rows.map((row) => row.ariaLabel));

test('a newcomer follows the sample’s note to an injury', async ({ app }) => {
  const fight = new Fight(app);
  await fight.button('Try the sample campaign').click();
  await expect(app.page.getByText('Press Space to start the fight')).toBeVisible();
  await fight.press('Space');
  await expect(app.page.getByRole('button', { name: 'Next turn' })).toBeVisible();
  await fight.row('Brannoch').click();
  await fight.enter('14!');
  await fight.button('Armor').click();
  await expect(fight.row('Brannoch')).toContainText(/Armor \d+\/\d+/);
  await fight.panel.getByRole('button', { name: 'Why? Armor Class' }).click();
  await expect(app.page.getByRole('dialog')).toContainText('Normally 18');
  await fight.press('Escape');
  await fight.button('End fight').click();
  await expect(app.page.getByText('Your notes')).toBeVisible();
  await expect(app.page.getByText('Press Space to start the fight')).toBeHidden();
});

test('while preparing, keys go to the monster just added, and the palette opens a fight', async ({
  app,
}) => {
  const fight = await new Fight(app).prepare({ Ash: {} });
  await fight.enter('/spy');
  await expect(fight.panel).toContainText('Spy');
  await fight.press('Alt+h');
  await expect(fight.row('Spy')).toContainText('Hidden');

  await fight.press('Control+k');
  await fight.enter('new encounter');
  await expect(fight.row('Spy')).toBeHidden();
  await fight.press('Control+k');
  await fight.enter('encounter 1');
  await expect(fight.row('Spy')).toBeVisible();
});

test('campaigns are created, renamed and switched, and a name and HP make a monster', async ({
  app,
}) => {
  const fight = new Fight(app);
  await fight.button('New campaign').click();
  await fight.enter('First');
  await expect(app.page.getByText('Nobody is fighting yet')).toBeVisible();
  await fight.enter('/<b>Thug</b> 30hp');
  await fight.expectHp('<b>Thug</b>', 30);
  await expect(fight.panel).toContainText(/assumed/i);

  await fight.button('Campaign: First').click();
  await fight.button('Rename…').click();
  await app.page.getByLabel('Name', { exact: true }).fill('Renamed');
  await fight.press('Enter');
  await fight.button('Campaign: Renamed').click();
  await fight.button('New campaign…').click();
  await fight.enter('Second');
  await expect(app.page.getByText('Nobody is fighting yet')).toBeVisible();
  await fight.button('Campaign: Second').click();
  await fight.button('Renamed').click();
  await fight.expectHp('<b>Thug</b>', 30);
});

test('initiative is typed down the list, and rows move, join and leave', async ({ app }) => {
  const fight = await new Fight(app).prepare({ Ash: {}, Birch: {}, Cedar: {} });
  await fight.row('Ash').getByRole('textbox').click();
  for (const [text, next] of [
    ['0', 'Birch'],
    ['-1', 'Cedar'],
  ]) {
    await fight.enter(text);
    await expect(fight.row(next).getByRole('textbox')).toBeFocused();
  }
  await fight.enter('12');
  await fight.press('Space');
  await fight.expectTurn('Cedar');
  expect(await order(fight)).toEqual(['Cedar', 'Ash', 'Birch']);

  await fight.press('b', 'Alt+ArrowUp');
  await expect.poll(() => order(fight)).toEqual(['Cedar', 'Birch', 'Ash']);
  await fight.row('Ash').dragTo(fight.row('Birch'));
  await expect.poll(() => order(fight)).toEqual(['Cedar', 'Ash', 'Birch']);
  await fight.press('a', 'Delete');
  await expect.poll(() => order(fight)).toEqual(['Cedar', 'Birch']);
  await fight.enter('/Ash');
  await expect(fight.row('Ash')).toBeVisible();
  await fight.expectTurn('Cedar');
});

test('the last hit is amended, and keeps its dice and its place', async ({ app }) => {
  const fight = await new Fight(app).start(
    { Ogre: monster(), Ash: {}, Birch: {} },
    { characterDice: 'table' },
  );
  await fight.enter('9s!h b');
  await fight.answer('1d10 for the injury', '1 6 6');
  await expect(fight.row('Ash')).toContainText('Head 2/2');
  await fight.press('<');
  await expect(fight.line).toContainText('40 → 31');
  await fight.type('11');
  await fight.row('Birch').click();
  await fight.press('Enter');
  await fight.expectHp('Birch', 29);
  await fight.expectHp('Ash', 40);
  await expect(fight.row('Birch')).toContainText('Head 2/2');
  await expect(fight.log).not.toContainText('Ash takes');
  await fight.press('Control+z');
  await fight.expectHp('Ash', 31);
});

test('a question can be put off, so that a number is a hit again', async ({ app }) => {
  const fight = await new Fight(app).start({ Ash: {}, Ogre: monster() });
  await fight.enter('.con');
  await expect(fight.row('Ash')).toContainText('Concentrating');
  await fight.enter('4');
  await expect(fight.due).toContainText('concentration save, DC 10');
  await fight.press('Escape');
  await fight.enter('5 b');
  await fight.expectHp('Ogre', 95);
  await expect(fight.due).toContainText('1 question waiting');
  await fight.press('Enter');
  await fight.answer('concentration save', '9');
  await expect(fight.row('Ash')).not.toContainText('Concentrating');
});

test('a dragon attacks, breathes, resists and is fought to the end', async ({ app }) => {
  const fight = await new Fight(app).prepare({ Ash: { maxHp: 400 }, Birch: { maxHp: 400 } });
  await fight.enter('/adult red');
  await fight.row('Adult Red Dragon').getByRole('textbox').fill('40');
  await fight.press('Enter', 'Escape');
  await app.page.getByRole('button', { name: 'Start fight' }).click();
  await fight.expectTurn('Adult Red Dragon');

  await fight.button('Roll Bite').click();
  await fight.row('Ash').click();
  await expect(fight.line).toContainText('AC 16');
  await fight.line.getByLabel('Real d20').fill('10');
  await fight.line.getByLabel('Real totals').fill('19 7');
  await fight.button('Apply').click();
  await fight.expectHp('Ash', 374);
  await expect(fight.log).toContainText('Ash takes 26 piercing and fire damage');

  await fight.press('Escape');
  await fight.type(',fire ab');
  await fight.line.getByLabel('Real totals').fill('60');
  await fight.press('Enter');
  await fight.answer('Ash: Dexterity save, DC 21', '21');
  await fight.answer('Birch: Dexterity save, DC 21', '20');
  await fight.expectHp('Ash', 344);
  await fight.expectHp('Birch', 340);
  await expect(
    fight.panel.getByRole('group', { name: 'Fire Breath: 0 of 1' }).first(),
  ).toBeVisible();

  await fight.enter('20c wis99 c');
  await expect(fight.due).toContainText('Legendary Resistance (3 left)');
  await fight.press('Enter');
  await fight.expectHp('Adult Red Dragon', 246);

  await fight.enter('300 c');
  await expect(fight.row('Adult Red Dragon')).toContainText('Dead');
  await fight.button('End fight').click();
  await expect(app.page.getByRole('region', { name: 'Summary' })).toContainText(
    '18,000 XP 9,000 for each',
  );
});

test('a fight is paused for another, and resumed as it was', async ({ app }) => {
  const fight = await new Fight(app).start({ Ash: {}, Ogre: monster() });
  await fight.press('Space');
  await fight.enter('10');
  await fight.button('Encounter: Encounter 1').click();
  await fight.button('New encounter').click();
  await expect(fight.row('Ogre')).toBeHidden();
  await fight.button('Encounter: Encounter 2').click();
  await app.page.getByRole('button', { name: /Encounter 1 paused in round 1/ }).click();
  await app.page.getByRole('button', { name: 'Resume' }).click();
  await fight.expectTurn('Ogre');
  await fight.expectHp('Ogre', 90);
});

test('notes and aliases are kept however their popover is left, and Ctrl+Z in a field is the field’s', async ({
  app,
}) => {
  const fight = await new Fight(app).start({ Ogre: monster(), Ash: {} });
  await fight.button('Name and notes').click();
  await app.page.getByRole('textbox', { name: 'Notes' }).click();
  await fight.type('Mind the well');
  await fight.press('Escape');
  await expect(app.page.getByText('Mind the well')).toBeVisible();

  await fight.button('What players know').click();
  await fight.type('Old woman');
  await fight.row('Ash').click();
  await expect(fight.row('Ogre')).toContainText('Seen as Old woman');
  expect((await fight.creature('Ash')).alias).toBe('');

  await fight.type('14');
  await fight.press('Control+z', 'Escape');
  await expect(fight.row('Ogre')).toContainText('Seen as Old woman');
});

test('Recovery, a trigger, an announcement and an identified level reach the DM', async ({
  app,
}) => {
  const triggers = [{ level: 'wounded', note: 'It bellows.', condition: 'Enraged' }];
  const fight = await new Fight(app).start(
    { Ogre: monster({ recoveryUses: 1, triggers }), Ash: {} },
    { announce: true, effectAndDuration: false },
  );
  await fight.enter('50');
  await expect(app.page.getByRole('status').getByText('Ogre: It bellows.')).toBeVisible();
  await expect(app.page.getByLabel('Read aloud')).toBeVisible();
  await fight.enter('45');
  await expect(fight.due).toContainText('has fallen to Critical');
  await fight.press('Enter');
  await expect(fight.row('Ogre')).toContainText('Recovery’s surge');

  await fight.press('Alt+l');
  await app.page.getByLabel('Total').fill('15');
  await fight.button('Identify').click();
  await expect(fight.log).toContainText(/Ogre is seen to be (Wounded|Critical)/);
});

test('a refused line comes back with its reason', async ({ app }) => {
  const fight = await new Fight(app).start({ Ogre: monster(), Ash: {} });
  await fight.enter('14e');
  await expect(fight.line).toContainText('“e” is no damage type');
  await fight.press('Escape');
  await fight.enter('1@h b');
  await fight.expectHp('Ash', 39);
  await fight.enter('1@h b');
  await expect(app.page.getByRole('alert')).toContainText('already called a shot');
  await expect(fight.line.getByRole('textbox', { name: 'Command' })).toHaveValue('1@h b');
});

test('a big fight keeps the active row in view', async ({ app }) => {
  const fight = await new Fight(app).start({ Ash: {} });
  await fight.run({
    type: 'addCreatures',
    stats: (await fight.creature('Ash')).stats,
    join: true,
    count: 60,
    initiative: 1,
  });
  for (let turn = 0; turn < 30; turn++) await fight.press('Space');
  await fight.expectTurn('Ash 30');
  await expect(fight.row('Ash 30')).toBeInViewport({ ratio: 0.9 });
  await fight.enter('7 f2');
  await fight.expectHp('Ash 31', 33);
});

test('a hit typed over a due save, or around a click, is still that hit', async ({ app }) => {
  const fight = await new Fight(app).start({ Ash: {}, Ogre: monster() });
  await fight.enter('.con Bless');
  await fight.enter('4');
  await expect(fight.due).toContainText('to keep Bless');
  await fight.enter('14 b');
  await fight.expectHp('Ogre', 86);
  await expect(fight.due).toContainText('concentration save');
  await fight.type('-9');
  await fight.row('Ogre').click();
  await fight.enter('+4!');
  await fight.expectHp('Ogre', 73);
  await expect(fight.log).toContainText('critical hit');
});

test('keys and the palette reach conditions, and act on the whole selection', async ({ app }) => {
  const fight = await new Fight(app).start({ Ash: {}, Birch: monster(), Cedar: monster() });
  await fight.press('b', 'Shift+C', 'Alt+s');
  await fight.enter('.pr');
  for (const name of ['Birch', 'Cedar'])
    await expect(fight.row(name)).toContainText(/Prone.*Surprised/s);
  await fight.enter('.-pr b');
  await expect(fight.row('Birch')).not.toContainText('Prone');
  await fight.press('Control+k');
  await expect(app.page.getByRole('dialog')).toBeVisible();
  await fight.enter('end prone');
  await expect(fight.row('Cedar')).not.toContainText('Prone');
});

test('a foe who surrenders is worth its XP, and a fallen ally is not', async ({ app }) => {
  const fight = await new Fight(app).start({
    Ash: {},
    Ogre: monster({ cr: 2 }),
    Guard: monster({ cr: 1 }),
  });
  for (const [name, entry] of [
    ['Guard', 'Mark as an ally'],
    ['Guard', 'Kill'],
    ['Ogre', 'Remove as fled or surrendered, for XP'],
  ]) {
    await fight.row(name).click();
    await fight.button('More for this creature').click();
    await fight.button(entry).click();
  }
  await fight.button('End fight').click();
  await expect(app.page.getByRole('region', { name: 'Summary' })).toContainText(
    '450 XP 450 for each',
  );
});
