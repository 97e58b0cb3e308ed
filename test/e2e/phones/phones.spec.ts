import { chart } from '@shared/tables/chart';
import { send } from '../../phones/request';
import { expect } from '../app';
import { expectAccessible, expectAccessibleInBothThemes } from '../axe';
import { Fight, monster } from '../fight';
import { test } from './phones';

const tag = { tag: '@phones' };
const party = (...names) => ({
  ...Object.fromEntries(names.map((name) => [name, {}])),
  Ogre: monster(),
});
const panelOf = ({ page }) => page.getByRole('dialog', { name: 'Players’ phones' });
const markOf = ({ page }) => page.getByRole('button', { name: /^Phones on/ });

const serverIsLoaded = ({ electron }) =>
  electron.evaluate(() => {
    const { cache } = process.getBuiltinModule('node:module').createRequire(process.execPath);
    const { readFileSync } = process.getBuiltinModule('node:fs');
    return Object.keys(cache).some(
      (file) => file.endsWith('.cjs') && readFileSync(file, 'utf8').includes('text/event-stream'),
    );
  });

test(
  'the DM turns phones on, a player joins, and a revoked code stops',
  tag,
  async ({ app, phones }) => {
    const fight = await new Fight(app).start(party('Mira', 'Oren'));
    const panel = panelOf(app);
    await fight.button('Phones').click();
    await expect(panel).toContainText('unencrypted HTTP');
    await panel.getByLabel('Network').selectOption('127.0.0.1');
    await panel.getByRole('spinbutton').fill('0');
    await expectAccessibleInBothThemes(app, 'phones off');
    expect(await serverIsLoaded(app)).toBe(false);
    await expect(panel.getByLabel('Network')).toHaveValue('127.0.0.1');
    await fight.button('Turn phones on').click();
    const seat = panel.getByRole('listitem', { name: 'Mira' });
    await fight.button('Show code', seat).click();
    expect(await serverIsLoaded(app)).toBe(true);
    await expect(panel.getByRole('img', { name: 'QR code for Mira' })).toBeVisible();

    const link = await panel.getByText(/^http:/).innerText();
    const mira = await phones.open(link);
    await expect(mira.main).toContainText('40/40 HP');
    await expect(mira.main).toContainText('Your turn');
    await expect(seat.getByText('Connected', { exact: true })).toBeVisible();
    await expect(markOf(app)).toHaveText('Phones on: 1');
    await expectAccessibleInBothThemes(app, 'phones on');

    await fight.button('Revoke', seat).click();
    await expect(mira.main).toContainText('This code does not work any more');
    await mira.page.reload();
    await expect(mira.main).toContainText('This code does not work any more');
    await fight.button('Show code', seat).click();
    await mira.page.goto(await panel.getByText(/^http:/).innerText());
    await expect(mira.main).toContainText('40/40 HP');

    await fight.button('Turn phones off').click();
    await expect(markOf(app)).toHaveCount(0);
    await expect(mira.main).toContainText('Out of touch');
    await expect(send(new URL(link).port, '/')).rejects.toThrow('ECONNREFUSED');
  },
);

async function withoutInitiative(app, ...names) {
  const fight = await new Fight(app).prepare(party(...names));
  for (const name of names) {
    const creatureId = (await fight.creature(name)).id;
    await fight.run({ type: 'setInitiative', creatureId, initiative: null });
  }
  return fight;
}

test(
  'players give their initiative, even while the DM is typing it',
  tag,
  async ({ app, phones }) => {
    const fight = await withoutInitiative(app, 'Mira', 'Oren');
    const [mira, oren] = await phones.join(fight.send.bind(fight), 'Mira', 'Oren');
    const field = (name) => app.page.getByLabel(`Initiative of ${name}`);
    await expect(fight.button('Ask for initiative')).toBeVisible();
    await expect(mira.roll).toHaveCount(0);
    await fight.press('Control+i');

    await oren.button('Roll for me').click();
    const rolled = oren.page.getByText(/^Sent\. Initiative: rolled/);
    const die = Number(/\d+/.exec(await rolled.innerText())[0]);
    await expect(field('Oren')).toHaveValue(String(die + 1));

    await field('Mira').click();
    await fight.type('1');
    await mira.send(14);
    await expect(app.page.getByText('Mira’s phone answered first.')).toBeVisible();
    await fight.enter('2');
    await expect(field('Mira')).toHaveValue('15');
    // The DM overrules it.
    await fight.enter('9');
    await expect
      .poll(async () => Object.values((await fight.creature('Mira')).seats)[0].initiative)
      .toBe(9);
  },
);

test('five players save at once, and the DM types nothing', tag, async ({ app, phones }) => {
  const names = ['Mira', 'Oren', 'Pell', 'Quill', 'Rook'];
  const fight = await new Fight(app).start(party(...names));
  const five = await phones.join(fight.send.bind(fight), ...names);
  await fight.enter('10f dex15 abcde');
  const faces = [20, 14, 13, 1, 17];
  for (const [at, phone] of five.entries()) {
    await expect(phone.roll.getByRole('alert')).toHaveText(
      'Dexterity save Roll a d20. Tap what it shows, with no bonus.',
    );
    await phone.pick(faces[at]);
  }
  await Promise.all(five.map((phone, at) => phone.button(`Send ${faces[at]}`).click()));
  for (const [at, hp] of [35, 35, 30, 30, 35].entries()) {
    await fight.expectHp(names[at], hp);
    await expect(five[at].main).toContainText(`${hp}/40 HP`);
  }
  await expect(fight.due).toBeEmpty();
  await markOf(app).click();
  await expect(panelOf(app).getByRole('listitem', { name: 'Pell' })).toContainText(
    'Dexterity save: 13 on the d20',
  );
});

test(
  'the DM’s line is refused when a phone answers that roll first',
  tag,
  async ({ app, phones }) => {
    const fight = await new Fight(app).start(party('Mira', 'Oren'));
    const [mira, oren] = await phones.join(fight.send.bind(fight), 'Mira', 'Oren');
    const hitPoints = async () =>
      Object.values((await fight.campaign()).creatures).map(({ hp }) => hp);
    const warning = app.page.getByText('What you are typing will not be used');

    await test.step('half typed, it does not become damage', async () => {
      await fight.enter('4f dex15 a');
      await fight.type('1');
      await mira.send(20);
      await expect(warning).toBeVisible();
      await fight.enter('8');
      await expect(app.page.getByText('so your line was not used')).toBeVisible();
      expect(await hitPoints()).toEqual([38, 40, 100]);
    });

    await test.step('begun with a letter, it does not answer for another', async () => {
      await fight.enter('4f dex15 ab');
      await fight.type('b');
      await oren.send(20);
      await expect(warning).toBeVisible();
      await fight.enter('3');
      expect(await hitPoints()).toEqual([38, 38, 100]);
      await fight.enter('a3');
      expect(await hitPoints()).toEqual([34, 38, 100]);
      await expect(mira.roll).toHaveCount(0);
    });

    await test.step('another player’s answer leaves it alone', async () => {
      await fight.enter('4f dex15 ab');
      await fight.type('b1');
      await mira.send(20);
      await fight.expectHp('Mira', 32);
      await fight.enter('8');
      expect(await hitPoints()).toEqual([32, 36, 100]);
    });

    await test.step('begun just after the prompt went, it is still no hit', async () => {
      await fight.enter('4f dex15 a');
      await app.page.clock.setFixedTime(Date.now());
      await mira.send(20);
      await fight.expectHp('Mira', 30);
      await fight.enter('12');
      expect(await hitPoints()).toEqual([30, 36, 100]);
      await fight.enter('7fc');
      expect(await hitPoints()).toEqual([30, 36, 93]);
    });

    await test.step('nor is one begun with the letter of a row that has just answered', async () => {
      await fight.enter('4f dex15 ab');
      await oren.send(20);
      await fight.expectHp('Oren', 34);
      await fight.enter('b3');
      expect(await hitPoints()).toEqual([30, 34, 93]);
      // However much later.
      await fight.enter('b3');
      expect(await hitPoints()).toEqual([30, 34, 93]);
      await expect(fight.due).toContainText('Mira');
    });

    await test.step('a row that was only picked does not cost the next row its line', async () => {
      await fight.enter('a3');
      await fight.enter('4f dex15 ab');
      await fight.type('b');
      await oren.send(20);
      await expect(warning).toBeVisible();
      await fight.enter('a3');
      expect(await hitPoints()).toEqual([22, 32, 93]);
    });
  },
);

test('a phone gives a folded group one turn, as the window does', tag, async ({ app, phones }) => {
  const fight = await new Fight(app).start(party('Mira'));
  const [mira] = await phones.join(fight.send.bind(fight), 'Mira');
  const stats = { ...(await fight.creature('Ogre')).stats, name: 'Wolf' };
  await fight.run({ type: 'addCreatures', stats, count: 3, folded: true, initiative: -5 });
  await fight.press('Space');
  await fight.press('Space');
  await expect(mira.main).toContainText('Wolf group’s turn. You are next');
  await expect(mira.main.getByText('Now', { exact: true })).toHaveCount(3);
});

test('a die too large for buttons is typed', tag, async ({ app, phones }) => {
  const fight = await new Fight(app).start(party('Mira'), { characterDice: 'table' });
  const [mira] = await phones.join(fight.send.bind(fight), 'Mira');
  const rows = [{ ...chart.rows[0], from: 1, to: 100 }];
  const table = { ...chart, id: 'hundred', name: 'Hundred', on: true, dice: '1d100', rows };
  await fight.run({ type: 'saveTable', table });
  const creatureId = (await fight.creature('Mira')).id;
  await fight.run({ type: 'rollOnTable', creatureId, tableId: table.id });
  await expect(mira.roll).toContainText('Injury table Roll 1d100.');
  await mira.roll.getByRole('textbox').fill('101');
  await mira.button('Send 101').click();
  await expect(mira.main).toContainText('A d100 cannot show 101.');
  await mira.roll.getByRole('textbox').fill('00');
  await mira.button('Send 100').click();
  await expect(fight.log).toContainText('1d100: 100');
});

test(
  'a phone catches up after a dropped connection, a reload and a restart',
  tag,
  async ({ app, phones }) => {
    const fight = await new Fight(app).start(party('Mira'));
    const [mira] = await phones.join(fight.send.bind(fight), 'Mira');
    const wifi = await mira.useWifi();
    await fight.enter('4f dex15 a');
    await mira.pick(20);
    wifi.cut();
    await expect(mira.main).toContainText('Out of touch');
    await expect(markOf(app)).toHaveText('Phones on: 0');
    await mira.button('Send 20').click();
    await expect(mira.main).toContainText('No reply came');
    await fight.enter('2');
    await fight.enter('6f wis15 a');
    wifi.mend();
    await expect(mira.main).toContainText('36/40 HP');
    await expect(mira.roll).toContainText('Wisdom save');
    await expect(mira.button('Roll for me')).toBeVisible();
    await mira.page.reload();
    await expect(mira.roll).toContainText('Wisdom save');

    await app.kill();
    await app.launch();
    expect(await fight.send('phones.state')).toBeNull();
    const { port } = await fight.send('phones.choices');
    await fight.send('phones.turnOn', { address: '127.0.0.1', port });
    await expect(mira.main).not.toContainText('Out of touch');
    await mira.send(20);
    await fight.expectHp('Mira', 33);

    await fight.prepare(party('Mira'));
    await expect(mira.main).toContainText('not in the campaign that the DM has open');
  },
);

test('requests that the page would never send change nothing', tag, async ({ app, phones }) => {
  const fight = await new Fight(app).start(party('Mira', 'Oren'));
  const [mira, oren] = await phones.join(fight.send.bind(fight), 'Mira', 'Oren');
  await fight.enter('10f dex15 ab');
  await expect(oren.roll).toBeVisible();
  const ticketOf = ({ page }) =>
    page.evaluate(
      () =>
        new Promise((resolve) => {
          const stream = new EventSource(`/phone/${location.hash.slice(1)}/views`);
          stream.onmessage = ({ data }) => (stream.close(), resolve(JSON.parse(data).ask.ticket));
        }),
    );
  const [ticket, orens] = [await ticketOf(mira), await ticketOf(oren)];
  const { port, origin, hash } = new URL(mira.page.url());
  const own = `/phone/${hash.slice(1)}`;
  const post = async (answer, headers: object = { origin }, path = `${own}/answer`) => {
    const body = typeof answer === 'string' ? answer : JSON.stringify(answer);
    return (await send(port, path, { method: 'POST', headers, body })).status;
  };
  const before = await fight.campaign();

  const extras = [{ force: 'success' }, { total: 30 }, { bonus: '9' }, { questionId: 'q9.2' }];
  for (const extra of [...extras, { faces: [0] }, { faces: [1.5] }, { faces: [] }])
    expect(await post({ ticket, ...extra }), JSON.stringify(extra)).toBe(400);
  expect(await post({ type: 'nextTurn' })).toBe(400);
  expect(await post('{"ticket":')).toBe(400);
  expect(await post({ ticket, faces: [20, 20] })).toBe(422);
  expect(await post({ ticket, faces: [21] })).toBe(422);
  expect(await post({ ticket: orens, faces: [1] })).toBe(409);
  expect(await post('x'.repeat(2000))).toBe(413);
  expect(await post('x'.repeat(2000), { origin, 'transfer-encoding': 'chunked' })).toBe(413);
  expect(await post({ ticket }, {})).toBe(403);
  expect(await post({ ticket }, { origin: 'http://elsewhere.invalid' })).toBe(403);
  expect(await post({ ticket }, { origin, host: `elsewhere.invalid:${port}` })).toBe(403);
  expect(await post({ ticket }, { origin }, `/phone/${'A'.repeat(22)}/answer`)).toBe(401);
  expect((await send(port, '/', { headers: { host: 'elsewhere.invalid' } })).status).toBe(403);
  expect((await send(port, '/phone/guess/views')).status).toBe(401);
  for (const path of ['/../index.cjs', '/..%2findex.cjs', '/player.html', `${own}/campaign`])
    expect((await send(port, path)).status, path).toBe(404);
  expect(await fight.campaign()).toEqual(before);

  expect(await post({ ticket, faces: [20] })).toBe(200);
  expect(await post({ ticket, faces: [1] })).toBe(409);
  await fight.expectHp('Mira', 35);
  expect((await send(port, '/')).headers['content-security-policy']).toContain(
    "default-src 'none'",
  );
});

test(
  'the page is accessible, fits its screen and keeps names as text',
  tag,
  async ({ app, phones }) => {
    const name = '<b>Mira</b> of the Longest-Name-In-All-The-Western-Marches';
    const fight = await new Fight(app).start(party(name, 'Oren'));
    const creatureId = (await fight.creature(name)).id;
    const place = { locationId: 'arm', side: 'left' };
    await fight.run({ type: 'addInjury', creatureId, place, severity: 3, duration: 3 });
    const [mira] = await phones.join(fight.send.bind(fight), name);
    await fight.enter('10f dex15 a');
    await mira.pick(12);
    await expect(mira.button('Send 12')).toBeEnabled();
    await expect(mira.button('Send 12')).toBeInViewport({ ratio: 1 });
    await expect(mira.main).toContainText(/Left arm[^]*Next save\s*25%/);
    for (const colorScheme of ['dark', 'light']) {
      await mira.page.emulateMedia({ colorScheme });
      await expectAccessible(mira.page, colorScheme);
    }
    expect(
      await mira.page.evaluate(() => document.documentElement.scrollWidth),
    ).toBeLessThanOrEqual(360);
  },
);
