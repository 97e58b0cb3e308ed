import { expect } from './app';

export const campaignOf = async (app) =>
  JSON.parse((await app.ask('campaign.load')).value).campaign;

export async function play(app, command) {
  expect(await app.ask('campaign.run', command)).toEqual({ ok: true });
}

/** Opens the sample campaign, and returns its creatures' ids by name. */
export async function openSample(app) {
  await app.ask('campaigns.createSample');
  await expect(app.page.getByRole('navigation', { name: 'Screens' })).toBeVisible();
  const creatures = Object.values((await campaignOf(app)).creatures);
  return Object.fromEntries(
    creatures.map(({ id, stats, copy }) => [copy ? `${stats.name} ${copy}` : stats.name, id]),
  );
}

/** Screens load on first use, so this waits for that screen's own heading. */
export async function openScreen({ page }, name) {
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name }).click();
  await expect(page.getByRole('heading', { level: 1, name, exact: true })).toBeAttached();
}

export async function openSection(app, name) {
  await openScreen(app, 'Campaign');
  const sections = app.page.getByRole('navigation', { name: 'Campaign sections' });
  await sections.getByRole('button', { name }).click();
  return app.page.getByRole('region', { name: `${name} section` });
}
