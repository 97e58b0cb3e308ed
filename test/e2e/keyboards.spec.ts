import { expect, test } from './app';
import { Fight, monster } from './fight';

const [alt, ctrl] = [1, 2];

/** Presses a key as another layout reports it. `usual` is the letter of its legacy key code. */
async function layoutOf({ page }) {
  const session = await page.context().newCDPSession(page);
  const press = async (key, code, { modifiers = 0, usual = code.at(-1) } = {}) => {
    const event = { key, code, modifiers, windowsVirtualKeyCode: usual.charCodeAt(0) };
    const text = modifiers ? '' : key;
    await session.send('Input.dispatchKeyEvent', { ...event, type: 'keyDown', text });
    await session.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' });
  };
  return { session, press };
}

const three = { Ash: monster(), Birch: monster(), Cedar: monster() };

test('a Cyrillic layout selects rows and undoes', async ({ app }) => {
  const fight = await new Fight(app).start(three);
  const { press } = await layoutOf(app);
  await press('и', 'KeyB');
  await fight.enter('7');
  await fight.expectHp('Birch', 93);
  await press('я', 'KeyZ', { modifiers: ctrl });
  await fight.expectHp('Birch', 100);
  await fight.type('5 ');
  await press('с', 'KeyC');
  await fight.press('Enter');
  await fight.expectHp('Cedar', 95);
  await press('ю', 'Period');
  await press('з', 'KeyP');
  await press('щ', 'KeyO');
  await fight.type(' ');
  await press('и', 'KeyB');
  await fight.press('Enter');
  await expect(fight.row('Birch')).toContainText('Poisoned');
});

test('Alt+C follows a Dvorak layout, also where Option makes it a symbol', async ({ app }) => {
  const fight = await new Fight(app).start(three);
  const { press } = await layoutOf(app);
  await press('c', 'KeyI', { modifiers: alt, usual: 'C' });
  await expect(fight.row('Ash')).toContainText('Concentrating');
  await press('ç', 'KeyI', { modifiers: alt, usual: 'C' });
  await expect(fight.row('Ash')).not.toContainText('Concentrating');
});

test('Backspace removes a row only on a Mac', async ({ app }) => {
  const fight = await new Fight(app).start(three);
  const { session } = await layoutOf(app);
  await session.send('Emulation.setUserAgentOverride', { userAgent: 'Windows' });
  await fight.press('b', 'Backspace');
  await session.send('Emulation.setUserAgentOverride', { userAgent: 'Macintosh' });
  await fight.press('c', 'Backspace');
  await expect(fight.row('Cedar')).toBeHidden();
  await expect(fight.row('Birch')).toBeVisible();
});

test('confirming an input method’s candidate does not apply the line', async ({ app }) => {
  const fight = await new Fight(app).start(three);
  const { session } = await layoutOf(app);
  await fight.type('.');
  await session.send('Input.imeSetComposition', {
    text: 'どく',
    selectionStart: 2,
    selectionEnd: 2,
  });
  await session.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    code: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await session.send('Input.insertText', { text: '毒' });
  await expect(fight.line.getByLabel('Command', { exact: true })).toHaveValue('.毒');
  await fight.press('Enter');
  await expect(fight.row('Ash')).toContainText('毒');
});
