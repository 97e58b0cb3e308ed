import AxeBuilder from '@axe-core/playwright';
import { expect } from './app';

export async function expectAccessible(page, state?) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect.soft(faults, state).toEqual([]);
}

export async function expectAccessibleInBothThemes(app, state = 'the page') {
  for (const theme of ['dark', 'light']) {
    await app.ask('settings.set', { theme });
    await app.page.waitForFunction(
      (name) =>
        matchMedia(`(prefers-color-scheme: ${name})`).matches &&
        document.getAnimations().every(({ playState }) => playState !== 'running'),
      theme,
    );
    await expectAccessible(app.page, `${state}, ${theme}`);
  }
}
