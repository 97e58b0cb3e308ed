import { expect, test } from './app';
import { campaignOf, openSample, play } from './campaign-page';
import { expectAccessible } from './axe';

/** Opens the players' window, recording all that it is sent, on any channel, from its birth. */
async function openPlayers(app) {
  await app.electron.evaluate(({ app }) => {
    globalThis.sent = [];
    app.once('web-contents-created', (_event, contents) => {
      const send = contents.send.bind(contents);
      contents.send = (...message) => (globalThis.sent.push(message), send(...message));
    });
  });
  const opened = app.electron.waitForEvent('window');
  await app.page.getByRole('button', { name: 'Players’ window' }).click();
  const page = await opened;
  const heading = page.getByRole('heading', { level: 1 });
  await expect(heading).toBeVisible();
  return {
    page,
    heading,
    rows: page.getByRole('listitem'),
    messages: () => app.electron.evaluate(() => globalThis.sent),
  };
}

const edit = (app, creatureId, changes) => play(app, { type: 'editCreature', creatureId, changes });
const hit = (app, id, amount, more = {}) =>
  play(app, { type: 'hit', parts: [{ amount, type: null }], targets: [{ id }], ...more });

async function startFight(app, ids) {
  for (const [index, creatureId] of ids.entries())
    await play(app, { type: 'setInitiative', creatureId, initiative: 90 - index });
  await play(app, { type: 'startFight' });
}

test('no secret is in any message that the window receives', async ({ app }) => {
  const ids = await openSample(app);
  const [ogre, lurker] = [ids['Ogre Tollkeeper'], ids['Goblin Lookout 1']];
  const { creatures, openEncounterId: encounterId } = await campaignOf(app);
  const { heading, rows, messages, page } = await openPlayers(app);
  await expect(heading).toHaveText('The party');
  await expect(rows).toHaveCount(4);

  await play(app, { type: 'setRules', rules: { announce: true } });
  await play(app, { type: 'editEncounter', encounterId, name: 'SECRET', notes: 'SECRET' });
  const stats = { ...creatures[ogre].stats, name: 'SECRET', notes: 'SECRET', maxHp: 7777, ac: 77 };
  await edit(app, ogre, { alias: 'Old Man', stats });
  await edit(app, lurker, { hidden: true, alias: 'SECRET' });
  const picture = 'data:image/webp;base64,SECRET';
  for (const creatureId of [ogre, lurker])
    await play(app, { type: 'setPortrait', creatureId, picture, alone: true });
  await startFight(app, [ids.Brannoch, lurker, ogre]);
  await expect(heading).toHaveText('Brannoch’s turn');
  await expect(page.getByText('Next Old Man')).toBeVisible();
  await expect(rows).toHaveCount(7);
  await expect(rows.filter({ hasText: /Goblin Lookout [12]/ })).toHaveCount(2);

  const place = { locationId: 'armor' };
  await hit(app, ids.Mira, 1, { crit: true, place, attackerId: lurker, cause: 'SECRET' });
  const lasts = { until: 'turn', whose: lurker, edge: 'end' };
  const condition = { name: 'poisoned', sourceId: lurker, lasts };
  await play(app, { type: 'addCondition', targetIds: [ids.Mira], condition });
  await play(app, { type: 'addCondition', targetIds: [ogre], condition: { name: 'SECRET' } });
  await hit(app, ogre, 1111);
  await expect(page.getByRole('status')).toContainText('Old Man');
  await expect(rows.filter({ hasText: 'Old Man' })).toContainText('Bloodied');
  await expect(rows.filter({ hasText: 'Mira' })).toContainText(/Armor.*Poisoned/s);
  await expect(page.getByRole('article', { name: 'Mira is injured' })).toContainText('−1 AC');
  await expectAccessible(page);

  const all = await messages();
  expect(new Set(all.map(([, event]) => event))).toEqual(
    new Set(['players.view', 'players.moments']),
  );
  expect(JSON.stringify(all)).not.toMatch(
    /SECRET|giant|Tollkeeper|toll bridge|Lookout 3|77|6666|1111/,
  );
});

test('a hidden creature’s turn, and harm done to it, send nothing at all', async ({ app }) => {
  const ids = await openSample(app);
  const lurker = ids['Ogre Tollkeeper'];
  await edit(app, lurker, { hidden: true });
  await startFight(app, [ids.Brannoch, lurker, ids.Mira]);
  const { heading, messages, page } = await openPlayers(app);
  await expect(heading).toHaveText('Brannoch’s turn');

  await play(app, { type: 'nextTurn' });
  await hit(app, lurker, 5);
  await app.ask('settings.set', { paper: 'a4' });
  // Longer than changes are gathered for, on the clock of the process that gathers them.
  await app.electron.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
  expect(await messages()).toHaveLength(1);

  await play(app, { type: 'nextTurn' });
  await expect(heading).toHaveText('Mira’s turn');
  expect(await messages()).toHaveLength(2);
  await page.reload();
  await expect(heading).toHaveText('Mira’s turn');
});

test('damage to one of five goblins changes that one, and undo takes it back', async ({ app }) => {
  const ids = await openSample(app);
  const { stats } = (await campaignOf(app)).creatures[ids['Goblin Lookout 1']];
  await play(app, { type: 'addCreatures', stats, count: 2 });
  await play(app, { type: 'setRules', rules: { announce: true } });
  await play(app, { type: 'startFight' });
  const { rows } = await openPlayers(app);
  await expect(rows.filter({ hasText: 'Goblin' })).toHaveCount(5);
  await hit(app, ids['Goblin Lookout 3'], 2);
  await expect(rows.filter({ hasText: 'Bloodied' })).toHaveText([/Goblin Lookout 3/]);
  await app.ask('campaign.undo');
  await expect(rows.filter({ hasText: 'Bloodied' })).toHaveCount(0);
});

/** The text that lies outside the window, or outside the box that it is drawn in. */
const cutOff = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('h1, h2, p')]
      .filter((text) => {
        const own = text.getBoundingClientRect();
        const box = text.closest('li, article, section, header, main').getBoundingClientRect();
        const over = own.bottom > Math.min(box.bottom, innerHeight) + 1 || own.top < box.top - 1;
        return over || own.right > box.right + 1 || text.scrollWidth > text.clientWidth + 1;
      })
      .map((text) => text.textContent),
  );

test('nothing is cut off, the sides stand apart, and the dead fold away', async ({ app }) => {
  const ids = await openSample(app);
  const { stats } = (await campaignOf(app)).creatures[ids['Goblin Lookout 1']];
  await play(app, { type: 'addCreatures', stats, count: 22 });
  const ogre = ids['Ogre Tollkeeper'];
  const alias = 'The Thrice-Drowned Warden of the Old Toll Bridge at Fenwater Crossing 2';
  await edit(app, ogre, { alias });
  await startFight(app, [ids.Mira, ogre]);
  const { rows, page } = await openPlayers(app);
  for (const name of ['blinded', 'charmed', 'deafened', 'frightened', 'poisoned', 'restrained'])
    await play(app, { type: 'addCondition', targetIds: [ids.Mira, ogre], condition: { name } });
  for (const locationId of ['arm', 'leg', 'eye']) {
    const place = { locationId, side: 'right' };
    await play(app, { type: 'addInjury', creatureId: ids.Mira, place, severity: 7, duration: 5 });
  }
  await expect(page.getByRole('article')).toHaveCount(3);
  await expect(rows).toHaveCount(30);
  await expect(page.locator('header')).toContainText(alias);
  const allies = page.getByRole('region', { name: 'Allies' });
  await expect(allies.getByRole('listitem')).toHaveCount(4);
  await expect(allies).toContainText('Cannot use that arm');
  for (const [width, height] of [
    [1920, 1080],
    [1024, 768],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => cutOff(page)).toEqual([]);
  }
  for (const copy of [1, 2])
    await play(app, { type: 'kill', creatureId: ids[`Goblin Lookout ${copy}`] });
  await expect(rows).toHaveCount(28);
  await expect(page.getByRole('region', { name: 'Foes' })).toContainText(
    'Fallen: Goblin Lookout × 2',
  );
});

test('a larger fight keeps the active one in sight, and a group acts as one', async ({ app }) => {
  const ids = await openSample(app);
  const goblin = ids['Goblin Lookout 1'];
  const { stats } = (await campaignOf(app)).creatures[goblin];
  await play(app, { type: 'addCreatures', stats, count: 36 });
  await play(app, {
    type: 'addCreatures',
    stats: { ...stats, name: 'Wolf' },
    count: 3,
    initiative: 80,
    folded: true,
  });
  await startFight(app, [goblin]);
  const { rows, page, heading } = await openPlayers(app);
  const active = page.locator('[aria-current=true]');
  await expect(rows).toHaveCount(34);
  await play(app, { type: 'moveInOrder', creatureId: goblin, to: 46 });
  await expect(active).toContainText('Goblin Lookout 1');
  await play(app, { type: 'nextTurn' });
  await expect(heading).toHaveText('Wolf group’s turn');
  await expect(active).toHaveText([/1\s*Wolf 1/, /1\s*Wolf 2/, /1\s*Wolf 3/]);
});

test('it can send nothing, follows the open campaign, and closes as it opened', async ({ app }) => {
  await openSample(app);
  const { page, heading } = await openPlayers(app);
  expect(
    await page.evaluate(() => [Object.keys(window.woundkeeper), typeof require, typeof process]),
  ).toEqual([['listen'], 'undefined', 'undefined']);
  await expectAccessible(page);

  await app.ask('campaigns.create', { name: 'Empty' });
  await expect(heading).toHaveText('Woundkeeper');
  const closed = page.waitForEvent('close');
  await app.menu('players');
  await closed;
  expect(app.electron.windows()).toEqual([app.page]);
});
