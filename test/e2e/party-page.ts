import { expect } from './app';

/** Opens the Party screen of the sample campaign, with all three rules switched on. */
export async function openParty(app, rules = {}) {
  const { page } = app;
  await app.ask('campaigns.createSample');
  const campaign = async () => JSON.parse((await app.ask('campaign.load')).value).campaign;
  const run = async (command) =>
    expect(await app.ask('campaign.run', command)).toMatchObject({ ok: true });
  const member = async (name) =>
    Object.values((await campaign()).creatures).find(({ stats }) => stats.name === name);
  await run({ type: 'setRules', rules: { chart: true, alternateDeath: true, ...rules } });
  await run({ type: 'setClock', clock: 8 * 60 });

  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const details = page.getByRole('complementary', { name: 'Details' });
  const due = page.getByRole('region', { name: 'Due now' });
  const item = (within, name) => within.getByRole('listitem', { name, exact: true });
  await button('Party').click();
  await expect(details).toBeVisible();
  return {
    page,
    campaign,
    run,
    member,
    button,
    details,
    due,
    popover: page.getByRole('dialog'),
    row: (name) => item(page.getByRole('list', { name: 'Party' }), name),
    injury: (name) => item(details, name),
    on: async (name, type, fields = {}) =>
      run({ type, creatureId: (await member(name)).id, ...fields }),
    async command(text) {
      await page.getByRole('textbox', { name: 'Command' }).fill(text);
      await page.keyboard.press('Enter');
    },
    /** Types what the table rolled into the question that is due. */
    async answer(about, text) {
      await expect(due).toContainText(about);
      const field = due.locator('input').first();
      await field.fill(text);
      await field.press('Enter');
    },
  };
}
