// Draws the pictures of the app's screens.
import { expect, test } from '../../test/e2e/app';
import { Fight } from '../../test/e2e/fight';
import { woundedParty } from './wounded-party';

async function draw({ page }, name) {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' });
}

test('the party between fights', async ({ app }) => {
  await app.ask('settings.set', { theme: 'light' });
  const { row } = await woundedParty(app);
  await expect(row('Ilvane')).toContainText('Left eye');
  await draw(app, 'party');
});

test('a fight', async ({ app }) => {
  await app.ask('settings.set', { theme: 'dark' });
  const { run, button } = await woundedParty(app);
  const fight = new Fight(app);
  const idOf = async (name) => (await fight.creature(name)).id;
  const on = async (name, type, fields) => run({ type, creatureId: await idOf(name), ...fields });
  const hit = async (name, amount, type) =>
    run({ type: 'hit', parts: [{ amount, type }], targets: [{ id: await idOf(name) }] });
  const afflict = async (name, condition) =>
    run({ type: 'addCondition', targetIds: [await idOf(name)], condition });
  const passTurns = async (count) => {
    for (let turn = 0; turn < count; turn++) await run({ type: 'nextTurn' });
  };

  const encounterId = (await fight.campaign()).openEncounterId;
  await run({ type: 'editEncounter', encounterId, notes: '' });
  await run({ type: 'addCreatures', stats: await fight.send('library.get', 'srd.worg'), count: 2 });
  await run({ type: 'addCreatures', stats: await fight.send('library.get', 'srd.troll') });
  await run({
    type: 'addCreatures',
    stats: await fight.send('library.get', 'srd.goblin'),
    count: 2,
  });
  const initiatives = {
    Tamsin: 22,
    'Goblin Lookout 1': 19,
    'Worg 1': 17,
    Brannoch: 16,
    'Ogre Tollkeeper': 14,
    Ilvane: 13,
    'Goblin Lookout 2': 11,
    Troll: 10,
    Mira: 8,
    'Worg 2': 6,
    'Goblin Lookout 3': 4,
    'Goblin 1': 3,
    'Goblin 2': 2,
  };
  for (const [name, initiative] of Object.entries(initiatives))
    await on(name, 'setInitiative', { initiative });
  await run({ type: 'startFight' });
  await passTurns(2 * Object.keys(initiatives).length);
  await hit('Goblin Lookout 2', 14, 'piercing');
  await hit('Troll', 19, 'fire');
  await hit('Worg 1', 12, 'slashing');
  await afflict('Worg 1', { name: 'prone' });
  await afflict('Tamsin', { name: 'poisoned', lasts: { until: 'rounds', rounds: 3 } });
  await on('Ilvane', 'concentrate', { on: 'Web' });
  await afflict('Worg 2', { name: 'restrained' });
  const place = { locationId: 'leg', side: 'left' };
  await on('Ogre Tollkeeper', 'addInjury', { place, severity: 2, duration: 2 });
  await passTurns(1);
  await hit('Ogre Tollkeeper', 23, 'piercing');
  await passTurns(1);
  await hit('Mira', 5, 'piercing');
  await passTurns(1);

  await button('Encounter').click();
  await fight.expectTurn('Brannoch');
  await fight.row('Ogre Tollkeeper').click();
  await fight.type('27s!');
  await expect(fight.line).toContainText('Ogre Tollkeeper');
  await draw(app, 'encounter');
});
