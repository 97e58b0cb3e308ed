import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { readPdf } from './pdf';

const papers = { letter: [612, 792], a4: [595, 842] };
const margin = (10 / 25.4) * 72;
const sample = 'The Toll Bridge (sample)';

/** Prints, and checks what must hold of every PDF. */
async function print(app, sheet, paper, ...more) {
  const name = [sheet, paper, ...more.slice(2)].join('-').replace(/[^\w-]/g, '') + '.pdf';
  expect(await app.cli('print', sheet, '--out', name, '--paper', paper, ...more)).toMatchObject({
    status: 0,
  });
  copyFileSync(join(app.folder, name), test.info().outputPath(name));
  const pdf = await readPdf(join(app.folder, name));
  expect(pdf.title).toContain(' · ');
  expect(pdf.embeddedFonts).toBeGreaterThan(0);
  expect.soft(pdf.embeddedFonts).toBe(pdf.fonts.length);
  expect.soft(pdf.fonts.filter((font) => !font.includes('Alegreya'))).toEqual([]);
  for (const { width, height, runs } of pdf.pages) {
    expect(Math.abs(Math.min(width, height) - papers[paper][0])).toBeLessThan(1.5);
    expect(Math.abs(Math.max(width, height) - papers[paper][1])).toBeLessThan(1.5);
    expect(runs.length).toBeGreaterThan(0);
    const outside = ({ x, y, width: across }) =>
      x < margin || x + across > width - margin || y < margin || y > height - margin;
    expect.soft(runs.filter(outside)).toEqual([]);
    if (sheet === 'dm-screen') expect.soft(runs.filter(({ size }) => size < 8.99)).toEqual([]);
  }
  return pdf;
}

async function run(app, command) {
  expect(await app.ask('campaign.run', command)).toMatchObject({ ok: true });
}

async function openSample(app) {
  await app.ask('campaigns.createSample');
  return JSON.parse((await app.ask('campaign.load')).value).campaign;
}

for (const paper of Object.keys(papers))
  test(`blank sheets on ${paper} hold every rule`, async ({ closedApp: app }) => {
    const tracker = await print(app, 'tracker', paper);
    expect(tracker.pages).toHaveLength(1);
    expect(tracker.text.match(/Effect Severity/g)).toHaveLength(5);

    const pamphlet = await print(app, 'pamphlet', paper);
    expect(pamphlet.pages).toHaveLength(2);
    expect(pamphlet.pages[0].text).toContain('flip on the short edge');
    const cover = pamphlet.pages[0].runs.find(({ str }) => str === 'Injury tracker');
    expect(cover.x).toBeGreaterThan((pamphlet.pages[0].width * 2) / 3);

    const screen = await print(app, 'dm-screen', paper);
    expect(screen.pages).toHaveLength(3);
    for (const { text } of [pamphlet, screen])
      for (const words of [
        'Massive damage',
        'Called shots',
        'Cracked Skull',
        'Alternate Death',
        'Vrykerion',
        'Zhenra-Khal',
      ])
        expect(text).toContain(words);
  });

test('a crowded campaign prints whole, by its own rules, and keeps its secrets', async ({
  app,
}) => {
  const { creatures, rules } = await openSample(app);
  const { id: creatureId, stats } = Object.values(creatures).find(
    (one) => one.stats.kind === 'character',
  );
  const name = 'Żółć Łęcka Αλέξανδρος Святослава <b>the Bold</b> of Überwald';
  const added = Array.from({ length: 10 }, (_, n) => ({
    id: `own-${n}`,
    name: `Tentacle ${n}`,
    sided: false,
    part: 'body',
    effects: [1, 2, 4].map((tier) => ({
      id: `own-${n}-${tier}`,
      tier,
      text: `Writhes ${n}.${tier} and drops whatever it holds`,
      modifiers: [],
    })),
  }));
  rules.locations[0].effects[1].text = 'Sees stars';
  const locations = [...rules.locations, ...added];
  await run(app, {
    type: 'setRules',
    rules: { locations, chart: true, alternateDeath: true, treatDc: 12 },
  });
  await run(app, {
    type: 'editCreature',
    creatureId,
    changes: { stats: { ...stats, name, notes: 'SECRET' } },
  });
  for (let n = 0; n < 12; n++)
    await run(app, {
      type: 'addInjury',
      creatureId,
      place: { locationId: locations[n].id },
      severity: Math.max(1, 11 - n),
      duration: 1 + (n % 7),
      dealtBy: 'SECRET',
    });
  await run(app, {
    type: 'addTableInjury',
    creatureId,
    tableId: 'chart',
    rowId: 'rib',
    worse: true,
  });

  const pamphlets = await print(app, 'pamphlet', 'a4', '--campaign', sample);
  expect(pamphlets.pages.length % 2).toBe(0);
  expect(pamphlets.text).not.toContain('SECRET');
  const screen = await print(
    app,
    'dm-screen',
    'letter',
    '--campaign',
    sample,
    '--orientation',
    'portrait',
  );
  for (const { text } of [pamphlets, screen])
    for (const words of [name, 'DC 12 Wisdom', 'Sees stars', 'Writhes 9.4'])
      expect(text).toContain(words);
  const fight = await print(app, 'encounter', 'a4', '--campaign', sample);
  expect(fight.text).toContain('Ogre Tollkeeper');

  await app.page.getByRole('button', { name: 'Print', exact: true }).click();
  await app.page.getByRole('button', { name: 'A4' }).click();
  const preview = app.page.getByRole('region', { name: 'Preview' });
  await expect(preview.locator('.page')).toHaveCount(pamphlets.pages.length);
  for (const [sheet, shows] of [
    ['Pamphlet', 'Injury tracker'],
    ['DM screen', 'Conditions'],
    ['Tracker', 'Effect Severity'],
    ['Encounter sheet', 'Round'],
  ]) {
    await app.page.getByRole('radio', { name: new RegExp(`^${sheet}`) }).check();
    await expect(preview.getByText(shows, { exact: true }).first()).toBeVisible();
    const overfull = await preview
      .locator('.column')
      .evaluateAll((columns) =>
        columns
          .filter(
            (one) =>
              one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1,
          )
          .map((one) => one.textContent.slice(0, 60)),
      );
    expect.soft(overfull, sheet).toEqual([]);
  }
});

test('the Print screen saves what it shows, and says why when it cannot', async ({ app }) => {
  await openSample(app);
  const saveTo = async (filePath) => {
    await app.electron.evaluate(({ dialog }, path) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
    }, filePath);
    await app.page.getByRole('button', { name: 'Save as PDF' }).click();
  };
  await app.page.getByRole('button', { name: 'Print', exact: true }).click();
  await expect(app.page.getByText('8 pages')).toBeVisible();
  await app.page.screenshot({ path: test.info().outputPath('screen.png') });
  await app.page.getByRole('checkbox', { name: 'Mira' }).uncheck();
  await expect(app.page.getByText('6 pages')).toBeVisible();
  writeFileSync(join(app.folder, 'party.pdf'), 'an older file');
  await saveTo(join(app.folder, 'party.pdf'));
  await expect(app.page.getByText(/^Saved /)).toBeVisible();
  const { pages, text } = await readPdf(join(app.folder, 'party.pdf'));
  expect(pages).toHaveLength(6);
  expect(pages[0].text).toContain('Brannoch');
  expect(text).not.toContain('Mira');
  expect(text).not.toContain('Cracked Skull');

  await saveTo(join(app.folder, 'missing', 'party.pdf'));
  await expect(app.page.getByText(/its folder does not exist/)).toBeVisible();
  await saveTo(join(app.dataFolder, 'woundkeeper.sqlite'));
  await expect(app.page.getByText(/it holds your campaigns/)).toBeVisible();
});

test('a refused print names the cause and leaves the file alone', async ({ closedApp: app }) => {
  writeFileSync(join(app.folder, 'old.pdf'), 'old');
  mkdirSync(join(app.folder, 'folder'));
  for (const [args, message] of [
    [['--out', 'old.pdf', '--paper', 'a3'], 'Choose from: letter, a4'],
    [['--out', 'old.pdf', '--campaign', 'Nowhere'], 'no campaign named “Nowhere”'],
    [['--out', 'folder'], 'it is not a file'],
  ])
    expect(await app.cli('print', 'tracker', ...args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  expect(readFileSync(join(app.folder, 'old.pdf'), 'utf8')).toBe('old');
});

test('options choose the characters, the pages and the encounter', async ({ app }) => {
  await openSample(app);
  await run(app, { type: 'createEncounter', name: 'A quiet road' });
  const printed = (sheet, ...options) => print(app, sheet, 'a4', '--campaign', sample, ...options);

  const two = await printed('pamphlet', '--character', 'mira', '--character', 'Brannoch');
  expect(two.pages).toHaveLength(4);
  expect(two.pages[0].text).toContain('Brannoch');
  expect(two.pages[2].text).toContain('Mira');

  const blank = await printed('pamphlet', '--blank');
  expect(blank.pages).toHaveLength(2);
  expect(blank.text).toContain('Massive damage');
  expect(blank.text).not.toMatch(/Mira|Brannoch|Cracked Skull/);

  const screen = await printed('dm-screen', '--pages', 'conditions,party');
  expect(screen.pages).toHaveLength(2);
  expect(screen.pages[0].text).toContain('Petrified');
  expect(screen.pages[1].text).toContain('Brannoch');

  const fight = await printed('encounter', '--encounter', 'Trouble at the toll bridge');
  expect(fight.text).toContain('Ogre Tollkeeper');
  expect(fight.text).not.toContain('A quiet road');
});

test('a long pamphlet takes a second sheet, and reads in order once folded', async ({ app }) => {
  await openSample(app);
  const locations = Array.from({ length: 40 }, (_, n) => ({
    id: `own-${n}`,
    name: `Tentacle ${n}`,
    sided: false,
    part: 'body',
    effects: [1, 2, 3, 4, 5].map((tier) => ({
      id: `own-${n}-${tier}`,
      tier,
      text: `Writhes ${n * 5 + tier} and drops whatever it holds`,
      modifiers: [],
    })),
  }));
  await run(app, { type: 'setRules', rules: { locations } });
  const characters = ['--character', 'Brannoch', '--character', 'Mira'];
  const { pages } = await print(app, 'pamphlet', 'a4', '--campaign', sample, ...characters);
  expect(pages).toHaveLength(8);
  const panels = pages.map(({ runs, width }) =>
    [0, 1, 2].map((panel) =>
      runs
        .filter(({ x }) => Math.floor((x * 3) / width) === panel)
        .map(({ str }) => str)
        .join(' '),
    ),
  );
  const folded = (page) => {
    const [[flap, back, cover], inside] = panels.slice(page);
    expect(flap).toContain('flip on the short edge');
    return [cover, ...inside, flap, back];
  };
  for (const [name, page] of Object.entries({ Brannoch: 0, Mira: 4 })) {
    const [first, second] = [folded(page), folded(page + 2)];
    expect(first[0]).toContain(name);
    expect(second[0]).toContain(`${name}, continued`);
    const numbers = [...first, ...second]
      .join(' ')
      .match(/(?<=Writhes )\d+/g)
      .map(Number);
    expect(numbers).toEqual(Array.from({ length: 200 }, (_, n) => n + 1));
  }
});

test('the DM screen takes few inserts and fills them, and the dead get no pamphlet unasked', async ({
  app,
}) => {
  const { creatures } = await openSample(app);
  const mira = Object.values(creatures).find(({ stats }) => stats.name === 'Mira');
  await run(app, { type: 'kill', creatureId: mira.id });
  expect((await print(app, 'pamphlet', 'a4', '--campaign', sample)).text).not.toContain('Mira');

  await app.page.getByRole('button', { name: 'Print', exact: true }).click();
  await expect(app.page.getByRole('checkbox', { name: 'Mira (dead)' })).not.toBeChecked();
  await app.page.getByRole('radio', { name: /^DM screen/ }).check();
  await app.page.getByRole('checkbox', { name: 'The party' }).uncheck();
  await expect(app.page.getByText('2 pages')).toBeVisible();
  const filled = await app.page.locator('.column').evaluateAll((columns) =>
    columns.map((column) => {
      const { top, height } = column.getBoundingClientRect();
      return ((column.lastElementChild?.getBoundingClientRect().bottom ?? top) - top) / height;
    }),
  );
  expect(Math.min(...filled)).toBeGreaterThan(0.5);
});
