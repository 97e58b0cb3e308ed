import AxeBuilder from '@axe-core/playwright';
import { expect } from './app';

export async function expectAccessible(page, state?) {
  // A colour that is still fading would be judged by its contrast halfway.
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState !== 'running'),
  );
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect.soft(faults, state).toEqual([]);
}

export async function expectAccessibleInBothThemes(app, state = 'the page') {
  for (const theme of ['dark', 'light']) {
    await app.setTheme(theme);
    await expectAccessible(app.page, `${state}, ${theme}`);
  }
}
