import { expect, test } from './app';
import { openSample } from './campaign-page';
import { Fight, monster } from './fight';

/** 1366×768 at 150%, less the menu bar. */
const zoomed = [910, 480] as const;

const hiddenByToasts = () => {
  const toasts = document.querySelector('.toasts').getBoundingClientRect();
  return [...document.querySelectorAll(':is(header, main) :is(button, input, select)')]
    .filter((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const [across, down] = [x + width / 2, y + height / 2];
      const under =
        across > toasts.left && across < toasts.right && down > toasts.top && down < toasts.bottom;
      return under && document.elementsFromPoint(across, down).includes(control);
    })
    .map((control) => control.outerHTML);
};

test('a refusal is in plain words, and its toast hides no control on any screen', async ({
  app,
}) => {
  const fight = await new Fight(app).start({ Ash: {}, Birch: monster() });
  await app.resize(...zoomed);
  for (const screen of [1, 2, 3, 5]) {
    await fight.press('Control+1');
    await fight.enter('9999999');
    await fight.press('Escape', `Control+${screen}`);
    await expect.poll(() => app.page.evaluate(hiddenByToasts)).toEqual([]);
    await expect(app.page.getByRole('alert')).toHaveText(
      'The amount can be at most 1,000,000, not 9,999,999.',
    );
  }
});

test('the sample’s instructions show whole at 150%', async ({ app }) => {
  await openSample(app);
  await app.resize(...zoomed);
  const notes = app.page.getByText('Press Space to start the fight');
  expect(await notes.evaluate((text) => text.scrollHeight - text.clientHeight)).toBe(0);
});

test('a short rest shows the name of a character with three sizes of hit die', async ({ app }) => {
  const hitDice = [6, 8, 10].map((die) => ({ die, count: 2 }));
  const fight = await new Fight(app).prepare({ 'Seraphina Vale': { hitDice } });
  await fight.enter('3');
  await fight.press('Control+2');
  await app.page.getByRole('button', { name: 'Short rest' }).click();
  const rests = app.page.getByRole('group', { name: 'Who rests' });
  await expect(rests.getByRole('spinbutton')).toHaveCount(3);
  const name = rests.getByText('Seraphina Vale');
  expect(await name.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
});

test('at 150% the encounter keeps its name, its menu, its rows and count of its chips', async ({
  app,
}) => {
  await openSample(app);
  await app.resize(...zoomed);
  const { page } = app;
  const name = await page.getByRole('button', { name: /^Encounter: / }).boundingBox();
  expect(name.width).toBeGreaterThan(120);
  await expect(page.getByLabel('More for this encounter')).toBeInViewport({ ratio: 1 });

  const fight = new Fight(app);
  for (const condition of ['poisoned', 'frightened', 'restrained', 'deafened'])
    await fight.enter(`.${condition}`);
  await expect(fight.row('Brannoch')).toContainText(/Poisoned\s*Frightened\s*\+2/);

  await fight.type('.');
  await expect(fight.row('Tamsin')).toBeInViewport({ ratio: 0.9 });
});

test('the log stays on the latest step when the window is resized', async ({ app }) => {
  const names = ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir', 'Oak'];
  const fight = await new Fight(app).start(Object.fromEntries(names.map((name) => [name, {}])));
  await app.resize(...zoomed);
  await fight.enter('3f abcdef');
  const scrolled = () => app.page.getByRole('log').evaluate((log) => log.scrollTop);
  await expect(fight.log).toContainText('Oak takes 3');
  await expect.poll(scrolled).toBeGreaterThan(0);
  await app.resize(1366, 768);
  await expect.poll(scrolled).toBe(0);
});

test('no line of a stat block begins with the full stop after a condition', async ({ app }) => {
  const fight = await new Fight(app).prepare({});
  const stats = await fight.send('library.get', 'srd.wolf');
  await fight.run({ type: 'addCreatures', stats });
  await fight.row('Wolf').getByText('Wolf').click();
  const term = app.page.getByRole('button', { name: 'prone', exact: true });
  const stranded = await term.evaluate((button) => {
    let line = button.parentElement;
    while (getComputedStyle(line).display === 'inline') line = line.parentElement;
    const widths = Array.from({ length: 200 }, (_, at) => 150 + at);
    return widths.filter((width) => {
      line.style.width = `${width}px`;
      return line.getBoundingClientRect().bottom - button.getBoundingClientRect().bottom > 10;
    });
  });
  expect(stranded).toEqual([]);
});

test('the turn timer stops short of an hour over', async ({ app }) => {
  await app.ask('settings.set', { turnTimerSeconds: 30 });
  await new Fight(app).start({ Ash: {} });
  const timer = app.page.getByRole('timer');
  await expect(timer).toBeVisible();
  await app.page.clock.setFixedTime(Date.now() + 7 * 24 * 60 * 60 * 1000);
  await expect(timer).toHaveText('+59:59');
});
