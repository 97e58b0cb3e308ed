import { join } from 'node:path';
import { rosterOf } from '@shared/rules/roster';
import { withApps } from './driver';
import { order } from './fight';
import { firstFound } from './search';
import { extremes } from './seed';

const screens = [
  ['Party', 'control+2', 'ul[aria-label=Party] li'],
  ['Library', 'control+3', firstFound],
  ['Print', 'control+4', '[aria-label=Preview] .scaled:not([style*="height: 0px"])'],
  ['Campaign', 'control+5', '[aria-label="Campaign sections"]'],
  ['Encounter', 'control+1', `${order} li`],
];

const spans = [
  ['Short rest', 'shortRest', 1],
  ['Long rest', 'longRest', 1],
  ['A year of downtime', 'downtime', 365],
];

const present = (selector) => document.querySelector(selector);

async function openScreens(app, record) {
  for (let round = 0; round < 8; round++)
    for (const [name, key, selector] of screens) {
      const what = `Opening ${name}${round || name === 'Encounter' ? '' : ', the first time'}`;
      record(what, await app.time(key, present, selector));
    }
}

async function tendWounds(app, party, record) {
  await app.ask('campaign.run', { type: 'pauseFight' });
  for (const { id } of party)
    for (const [index, locationId] of ['head', 'leg', 'arm'].entries()) {
      const wound = { place: { locationId, side: 'left' }, severity: 2 + index, duration: 8 };
      await app.ask('campaign.run', { type: 'addInjury', creatureId: id, ...wound });
    }
  const prognosis = await app.time('control+2', present, 'figure[aria-label=Prognosis]');
  record('Opening Party with 12 new wounds and a prognosis', prognosis);
  for (const [what, span, count] of spans)
    for (let round = 0; round < 3; round++) {
      const before = await app.text('header .clock');
      await app.rest();
      const { time } = await app.ask('campaign.run', { type: 'passTime', span, count });
      if ((await app.text('header .clock')) === before) throw new Error(`${what} took no time`);
      record(what, time);
      await app.ask('campaign.undo');
    }
}

async function moveFiles(app, campaign, folder, record) {
  async function withFile(what, file, ...request) {
    await app.order('chooseFile', join(folder, file));
    await app.rest();
    const { value, time } = await app.ask(...request);
    if (!value) throw new Error(`${what} gave nothing`);
    record(what, time);
    return value;
  }
  const sheets = {
    tracker: {},
    pamphlet: { characterIds: rosterOf(campaign).map(({ id }) => id) },
    'dm-screen': { orientation: 'landscape', pages: ['effects', 'levels', 'conditions', 'party'] },
    encounter: { encounterId: campaign.openEncounterId },
  };
  for (const [sheet, options] of Object.entries(sheets))
    await withFile(`PDF: ${sheet}`, 'sheet.pdf', 'print.save', { sheet, paper: 'a4', ...options });
  await withFile('Export', 'all.json', 'export.save', { kind: 'campaign', library: true });
  const { rows } = JSON.parse(await withFile('Import: preview', 'all.json', 'import.choose'));
  const choices = rows.map(({ suggested }) => suggested);
  await withFile('Import: backup and commit', 'all.json', 'import.commit', choices);
}

export async function chores({ seed, record, emptyFolder }) {
  for (const [size, contents] of Object.entries(extremes))
    await withApps({ app: seed(contents) }, async ({ app }) => {
      const note = (what, time) => record(what, size, time);
      const { campaign } = JSON.parse((await app.ask('campaign.load')).value);
      await openScreens(app, note);
      await tendWounds(app, rosterOf(campaign), note);
      await moveFiles(app, campaign, emptyFolder(), note);
    });
}
