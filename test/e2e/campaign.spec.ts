import { expect, test } from './app';
import { campaignOf, openSample, openScreen, openSection, play } from './campaign-page';
import { expectAccessible } from './axe';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const choose = (section, option, choice) =>
  button(section.getByRole('group', { name: option }), choice).click();
const rulesOf = async (app) => (await campaignOf(app)).rules;

async function type(field, text) {
  await field.fill(text);
  await field.press('Tab');
}

const injure = (app, creatureId, locationId) =>
  play(app, { type: 'addInjury', creatureId, place: { locationId }, severity: 1, duration: 3 });

async function expectAc(app, ac) {
  await openScreen(app, 'Encounter');
  await expect(app.page.getByRole('listitem', { name: 'Brannoch' })).toContainText(
    new RegExp(`AC\\s*${ac}`),
  );
}

async function armouredBrannoch(app) {
  const { Brannoch: creatureId } = await openSample(app);
  const { stats } = (await campaignOf(app)).creatures[creatureId];
  await play(app, { type: 'editCreature', creatureId, changes: { stats: { ...stats, ac: 50 } } });
  await injure(app, creatureId, 'armor');
  return creatureId;
}

test('an edited modifier reaches a creature’s AC, in one undo step', async ({ app }) => {
  await armouredBrannoch(app);
  await expectAc(app, 49);
  const section = await openSection(app, 'Locations');
  await button(section, 'Armor').click();
  await type(section.getByRole('group', { name: '−1 AC' }).getByLabel('Amount'), '-7');
  await expectAc(app, 43);
  await app.ask('campaign.undo');
  await expectAc(app, 49);
});

test('a system that is switched off and on keeps its injuries', async ({ app }) => {
  const id = await armouredBrannoch(app);
  const { injuries } = (await campaignOf(app)).creatures[id];
  await choose(await openSection(app, 'Rules'), 'Use Effect & Duration', 'Off');
  await expectAc(app, 50);
  await app.relaunch();
  await choose(await openSection(app, 'Rules'), 'Use Effect & Duration', 'On');
  await expectAc(app, 49);
  expect((await campaignOf(app)).creatures[id].injuries).toEqual(injuries);
});

test('the DCs take a preset or any number in range', async ({ app }) => {
  await openSample(app);
  const section = await openSection(app, 'Rules');
  await button(section, '10 / 15').click();
  await expect(section.getByLabel('Resuscitation DC')).toHaveValue('15');
  await type(section.getByLabel('Treatment DC'), '');
  await expect(section.getByLabel('Treatment DC')).toHaveValue('10');
  await type(section.getByLabel('Resuscitation DC'), '900');
  await expect.poll(() => rulesOf(app)).toMatchObject({ treatDc: 10, resuscitateDc: 100 });
});

test('a new location reaches the reference, and is retired while in use', async ({ app }) => {
  const { Mira } = await openSample(app);
  const defaults = (await rulesOf(app)).locations;
  let section = await openSection(app, 'Locations');
  await button(section, 'New location').click();
  await app.page.getByRole('dialog').getByLabel('Name').fill('<b>Tail');
  await app.page.keyboard.press('Enter');
  await expect(button(section, '<b>Tail')).toHaveAttribute('aria-pressed', 'true');
  await button(section, 'Add an effect').click();
  await section.getByLabel('Words').fill('Off balance');
  await button(section, 'Add a modifier').click();
  await section.getByLabel('Rolls', { exact: true }).selectOption('Dexterity saves');
  await button(section, 'Add an alternative').click();
  await expect(section.getByLabel('When it applies')).toBeVisible();
  const tail = (await rulesOf(app)).locations.at(-1);
  expect(tail.effects).toMatchObject([
    { tier: 1, text: 'Off balance', modifiers: [{ kind: 'disadvantage', on: 'dexSaves' }] },
    { tier: 1, instead: { of: tail.effects[0].id } },
  ]);

  section = await openSection(app, 'Reference');
  await section.getByLabel('Search the rules').fill('off balance');
  await expect(section.getByRole('heading', { level: 4 })).toHaveText(['<b>Tail']);

  await injure(app, Mira, tail.id);
  section = await openSection(app, 'Locations');
  await button(section, 'Restore all defaults').click();
  await expect(button(section, '<b>Tail (retired)')).toBeVisible();
  expect((await rulesOf(app)).locations).toEqual([...defaults, { ...tail, retired: true }]);
});

test('campaigns are duplicated, renamed, deleted and brought back', async ({ app }) => {
  await app.ask('campaigns.create', { name: 'Fenmarch' });
  const section = await openSection(app, 'Campaigns');
  const live = section.getByRole('list', { name: 'Campaigns', exact: true });
  const names = live.getByRole('heading');
  const row = (name) => live.getByRole('listitem').filter({ hasText: name });
  await button(section, 'Duplicate').click();
  await button(app.page.getByRole('status'), 'Open it').click();
  await expect(names).toHaveText(['Fenmarch (2)', 'Fenmarch']);
  await button(section, 'Rename').click();
  await app.page.getByRole('dialog').getByLabel('Name').fill('Saltmere');
  await app.page.keyboard.press('Enter');
  await expect(names).toHaveText(['Saltmere', 'Fenmarch']);

  await button(row('Fenmarch'), 'Delete').click();
  await expect(names).toHaveText(['Saltmere']);
  await button(app.page.getByRole('status'), 'Undo').click();
  await expect(names).toHaveText(['Saltmere', 'Fenmarch']);
  await expect(row('Saltmere')).toContainText('Open now');

  await button(row('Saltmere'), 'Delete').click();
  await expect(row('Fenmarch')).toContainText('Open now');
  await button(section, 'Bring back').click();
  await expect(row('Saltmere')).toContainText('Open now');
});

test('settings are kept', async ({ app }) => {
  await openSample(app);
  const section = await openSection(app, 'Settings');
  await expect(section).toContainText(app.dataFolder);
  await choose(section, 'Theme', 'Dark');
  await choose(section, 'Paper', 'A4');
  await type(section.getByLabel('Turn timer'), '45');
  await section.getByLabel('Zoom').selectOption('125%');
  const kept = { theme: 'dark', paper: 'a4', turnTimerSeconds: 45, zoom: 1.25 };
  await expect.poll(async () => (await app.ask('settings.get')).value).toMatchObject(kept);
});

for (const theme of ['dark', 'light'])
  test(`every section passes axe and fits a small window, in the ${theme} theme`, async ({
    app,
  }) => {
    test.slow();
    await openSample(app);
    await app.setTheme(theme);
    await app.resize(900, 500);
    for (const name of [
      'Rules',
      'Locations',
      'Reference',
      'Campaigns',
      'Import and export',
      'Backups',
      'Settings',
    ]) {
      const section = await openSection(app, name);
      await expect(section.getByRole('heading', { level: 2 })).toHaveText(name);
      await expectAccessible(app.page);
      expect(await section.evaluate((box) => box.scrollWidth - box.clientWidth), name).toBe(0);
    }
  });
