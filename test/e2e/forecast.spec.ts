import { table } from '../tables/tables';
import { expect, test } from './app';
import { expectAccessibleInBothThemes } from './axe';
import { campaignOf, openSample, openSection, play } from './campaign-page';

const patiently = { timeout: 60_000 };

test('an encounter’s forecast refines, can be cancelled, and changes nothing', async ({ app }) => {
  const { page } = app;
  await openSample(app);
  const before = await app.ask('campaign.load');
  await page.getByRole('button', { name: 'Forecast' }).click();
  const dialog = page.getByRole('dialog', { name: 'Forecast: Trouble at the toll bridge' });
  await expect(dialog.getByText(/fights so far/)).toBeVisible(patiently);
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(dialog.getByRole('status')).toContainText(/Stopped after [\d,]+ fights/);
  await expect(dialog.getByRole('rowheader')).toHaveText([
    'Brannoch assumed',
    'Mira assumed',
    'Tamsin assumed',
    'Ilvane',
  ]);
  for (const words of [/within ±[\d.]+ points/, 'knows no map', 'the fewest hit points'])
    await expect(dialog).toContainText(words);
  await expectAccessibleInBothThemes(app);

  await dialog.getByRole('button', { name: 'Spread fire' }).click();
  await expect(dialog).toContainText('picked at random');
  await expect(dialog.getByRole('progressbar')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  expect(await app.ask('campaign.load')).toEqual(before);

  await play(app, { type: 'createEncounter', name: 'Empty road' });
  await page.getByRole('button', { name: 'Forecast' }).click();
  await expect(page.getByRole('alert')).toHaveText('Empty road has no foes in it.');
});

test('two sets of rules stand side by side, and the other can be adopted', async ({ app }) => {
  await openSample(app);
  const rules = await openSection(app, 'Rules');
  await rules.getByRole('button', { name: 'Forecast what these rules will do' }).click();
  const dialog = app.page.getByRole('dialog', { name: 'Forecast of the rules' });
  await dialog.getByLabel('Sessions', { exact: true }).fill('3');
  await dialog.getByLabel('Fights in a session').fill('1');
  await dialog.getByLabel('Use Effect & Duration').selectOption({ label: 'Off' });
  await dialog.getByLabel('Days of rest').focus();
  const maimed = dialog.getByRole('row', { name: 'Someone is maimed' }).getByRole('cell');
  await expect(maimed).toHaveText([/%/, '0%'], patiently);
  await expect(dialog.getByRole('img', { name: /Your rules: [\d.]+; Changed: 0.0/ })).toBeVisible();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expectAccessibleInBothThemes(app);
  expect((await campaignOf(app)).rules.effectAndDuration).toBe(true);

  await dialog.getByRole('button', { name: 'Use the changed rules' }).click();
  await expect(dialog).toBeHidden();
  expect((await campaignOf(app)).rules.effectAndDuration).toBe(false);
});

test('a long list of tables pushes down what follows it', async ({ app }) => {
  await openSample(app);
  const tables = [...'abcdef'].map((id) => table({ id, name: `Table ${id}` }));
  await play(app, { type: 'setRules', rules: { tables } });
  await play(app, { type: 'createEncounter', name: 'Empty road' });
  const rules = await openSection(app, 'Rules');
  await rules.getByRole('button', { name: 'Forecast what these rules will do' }).click();
  const last = await app.page.getByLabel('Table f').boundingBox();
  const note = await app.page.getByText('Maimed means').boundingBox();
  expect(note.y).toBeGreaterThanOrEqual(last.y + last.height);
});

test('the forecast verb gives one answer for one seed, and names what is wrong', async ({
  app,
}) => {
  await openSample(app);
  const campaign = ['--campaign', 'The Toll Bridge (sample)'];
  const forecast = (...args) =>
    app.cli('forecast', ...campaign, '--encounter', 'trouble at the toll bridge', ...args);
  const json = async (seed) =>
    JSON.parse((await forecast('--runs', '300', '--seed', seed, '--json')).stdout);
  const answer = await json('5');
  const chance = expect.any(Number);
  expect(answer).toMatchObject({ runs: 300, partyWins: chance, rounds: chance });
  expect(answer.characters[3]).toMatchObject({
    name: 'Ilvane',
    falls: chance,
    dies: chance,
    injured: chance,
  });
  expect(await json('5')).toEqual(answer);
  expect(await json('6')).not.toEqual(answer);
  expect((await forecast('--runs', '1')).stdout).toMatch(/^The party wins/);

  const fails = (words) => ({ status: 1, stderr: expect.stringContaining(words) });
  expect(await forecast('--runs', '0')).toMatchObject(fails('--runs takes a whole number'));
  expect(await app.cli('forecast', ...campaign)).toMatchObject(fails('--encounter NAME'));
  expect(await app.cli('forecast', ...campaign, '--encounter', 'Picnic')).toMatchObject(
    fails('There is no encounter named “Picnic”.'),
  );
});
