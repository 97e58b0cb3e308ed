import { expect, test } from './app';
import { openScreen } from './campaign-page';
import { Fight, monster } from './fight';

/** Holds up the main process at every request, as a slow disk does. */
const slowMain = ({ electron }, ms) =>
  electron.evaluate(({ ipcMain }, delay) => {
    ipcMain.prependListener('ask-and-wait', () =>
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delay),
    );
  }, ms);

/** Sends every key at once, where Playwright would wait for the page to take each. */
const typeAhead = ({ electron }, keys) =>
  electron.evaluate(({ BrowserWindow }, all) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    for (const key of all) {
      const [, control, keyCode] = /^(Ctrl\+)?(.+)$/.exec(key);
      const modifiers = control ? ['control'] : [];
      const character = { Enter: '\r', Space: ' ' }[keyCode] ?? keyCode;
      webContents.sendInputEvent({ type: 'keyDown', keyCode, modifiers });
      if (character.length === 1 && !control)
        webContents.sendInputEvent({ type: 'char', keyCode: character });
      webContents.sendInputEvent({ type: 'keyUp', keyCode, modifiers });
    }
  }, keys);

async function hold({ keyboard }, key) {
  for (let repeat = 0; repeat < 6; repeat++) await keyboard.down(key);
  await keyboard.up(key);
}

const cast = { Ogre: monster(), Troll: monster(), Wolf: monster(), Mira: {}, Tam: {} };

test('keys typed ahead of a slow main process act in order, on what the earlier ones left', async ({
  app,
}) => {
  const fight = await new Fight(app).start(cast);
  await openScreen(app, 'Party');
  await openScreen(app, 'Encounter');
  await slowMain(app, 150);
  const keys = [
    'Space 7 Enter',
    'Space 1 9 Backspace 2 Enter 5 Enter Ctrl+Z',
    '< 1 3 Enter',
    '/ g o b l i n Enter f 2 Enter',
    'Ctrl+2 b 4 Enter',
  ];
  await typeAhead(app, keys.join(' ').split(' '));
  const hp = async () => Object.values((await fight.campaign()).creatures).map((each) => each.hp);
  await expect.poll(hp).toEqual([100, 93, 87, 40, 36, 5]);
});

test('a held key and a double click act once', async ({ app }) => {
  const fight = await new Fight(app).start(cast);
  await hold(app.page, 'Space');
  await fight.expectTurn('Troll');
  await fight.press('a');
  await hold(app.page, 'Delete');
  expect(Object.keys((await fight.campaign()).creatures)).toHaveLength(4);

  await fight.enter('4 dex15 d e');
  await hold(app.page, 'Enter');
  expect((await fight.campaign()).questions).toHaveLength(1);
  await fight.press('Enter');

  await fight.press('d');
  await fight.enter('.Cursed');
  await fight.enter('.Marked');
  await fight.button('Show Marked to players').click();
  await fight.button('End Cursed').dblclick({ delay: 40 });
  expect((await fight.creature('Mira')).conditions).toMatchObject([
    { name: 'Marked', shown: true },
  ]);

  // Held arrows still travel.
  await fight.press('b');
  await hold(app.page, 'ArrowDown');
  await expect(fight.panel).toContainText('Mira');
});

test('a new question never arrives put off, and letters select on the Party screen', async ({
  app,
}) => {
  const fight = await new Fight(app).start(cast);
  await fight.enter('4 dex15 d');
  await fight.press('Escape');
  await expect(fight.due).toContainText('1 question waiting');
  await fight.press('Control+z');
  await fight.enter('4 dex15 d');
  await expect(fight.due).toContainText('Dexterity save');
  await fight.press('Control+z');

  await openScreen(app, 'Party');
  await fight.press('b');
  await fight.enter('5');
  await fight.press('Shift+A');
  await fight.enter('2');
  expect([(await fight.creature('Mira')).hp, (await fight.creature('Tam')).hp]).toEqual([38, 33]);
});

test('a line typed straight after Esc has closed a popover loses no key', async ({ app }) => {
  const fight = await new Fight(app).start({ Ash: monster(), Birch: monster() });
  await fight.button('Edit hit points', fight.panel).click();
  await expect(app.page.getByRole('dialog')).toBeVisible();
  await typeAhead(app, ['Escape', '1', '2', 'Space', 'b', 'Enter']);
  await fight.expectHp('Birch', 88);
  await fight.expectTurn('Ash');
});
