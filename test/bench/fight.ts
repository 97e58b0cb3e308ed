import { openEncounterOf } from '@shared/rules/roster';
import { inTurns, withApps } from './driver';

export const order = '[aria-label="Initiative order"]';

const fights = (seed, sizes) =>
  Object.fromEntries(
    sizes.map((fight) => [`${fight.toLocaleString('en')} combatants`, seed({ fight })]),
  );

/** The rows that are in the page. */
const rowsOf = (app) =>
  app.look(
    (list) =>
      [...document.querySelectorAll(`${list} li`)].map((row) => ({
        row: `${list} li[aria-label="${row.ariaLabel}"]`,
        name: row.ariaLabel,
        letter: row.querySelector('.letter').textContent.trim(),
        hp: Number(row.querySelector('.hp b').textContent),
      })),
    order,
  );

const showsHp = ({ row, hp }, { text }) => text(`${row} .hp b`) === String(hp);

async function hit(app, count, record) {
  const sturdy = (await rowsOf(app)).slice(0, 12).filter(({ hp }) => hp > 50);
  const { row, name, letter, hp } = sturdy[count % sturdy.length];
  const previewed = (_, { text }) => text('[aria-label="Command line"] .preview');
  record('First digit of a hit', await app.time('4', previewed));
  await app.type(` ${letter}`);
  const landed = ({ row, name, hp }, { text }) =>
    text(`${row} .hp b`) === String(hp) && text('[role=log] .step').includes(name);
  record('Damage', await app.time('Enter', landed, { row, name, hp: hp - 4 }));
  if (count % 3 === 0) record('Undo', await app.time('control+z', showsHp, { row, hp }));
}

export const hitsInTurns = (apps, record) =>
  inTurns(apps, 10, async (app, size, round) => {
    for (let count = round * 3; count < (round + 1) * 3; count++)
      await hit(app, count, (what, time) => record(what, size, time));
  });

export const damage = ({ seed, record, long }) =>
  withApps(
    {
      ...fights(seed, [20, 200, 1000]),
      'ten effects a row': seed({ effects: true }),
      ...(long && { 'long campaign': seed(long) }),
    },
    (apps) => hitsInTurns(apps, record),
  );

/** A Veteran's three attacks. One that stops to ask where a wound landed is not counted. */
export const multiattack = ({ seed, record }) =>
  withApps(fights(seed, [20, 1000]), async (apps) => {
    const lines = new Map();
    for (const app of Object.values(apps)) {
      const { campaign } = JSON.parse((await app.ask('campaign.load')).value);
      const { id, order: ids } = openEncounterOf(campaign);
      const letterOf = (name) =>
        ids.map((each) => campaign.creatures[each]).find(({ stats }) => stats.name === name).seats[
          id
        ].letter;
      const [letter, number] = /(\D)(\d*)/.exec(letterOf('Veteran')).slice(1);
      await app.type(letter.repeat(Number(number || 1)));
      lines.set(app, `m ${letterOf('Adult Red Dragon')}`);
    }
    const step = '[role=log] .step';
    const rolled = (step, { text }) => text(step).includes('Longsword');
    await inTurns(apps, 30, async (app, size) => {
      await app.type(',');
      await app.order('paste', lines.get(app));
      const time = await app.time('Enter', rolled, step);
      if ((await app.text(step)).includes('Shortsword')) record('Multiattack', size, time);
      await app.time('control+z', (step, { text }) => !text(step).includes('Longsword'), step);
    });
  });

/** The marker has moved on, and the side panel shows the creature that it has moved to. */
function passed({ order, from }, { text }) {
  const name = document.querySelector(`${order} [aria-current=true]`)?.ariaLabel;
  return name && name !== from && text('[aria-label="Selected creature"] h2') === name;
}

export const turn = ({ seed, record }) =>
  withApps(fights(seed, [20, 200, 1000]), async (apps) => {
    await inTurns(apps, 10, async (app, size) => {
      for (let count = 0; count < 4; count++) {
        const from = await app.text(`${order} [aria-current=true] .name`);
        record('Next turn', size, await app.time('Space', passed, { order, from }));
      }
    });
    for (const [size, app] of Object.entries(apps))
      record('Renderer memory', size, (await app.order('memory')) / 1024, 'MiB');
  });

export const area = ({ seed, record }) =>
  withApps(fights(seed, [200, 1000]), async (apps) => {
    const lines = new Map();
    for (const app of Object.values(apps)) {
      const { campaign } = JSON.parse((await app.ask('campaign.load')).value);
      const { id, order: ids } = openEncounterOf(campaign);
      const letters = ids.slice(4, 54).map((each) => campaign.creatures[each].seats[id].letter);
      lines.set(app, `8d6f dex15 ${letters.join(' ')}`);
    }
    await inTurns(apps, 5, async (app, size) => {
      const { row, hp } = (await rowsOf(app))[4];
      const hurt = ({ row, hp }, { text }) => Number(text(`${row} .hp b`)) < hp;
      await app.type('-');
      await app.order('paste', lines.get(app));
      record('Area hit on 50, with saves', size, await app.time('Enter', hurt, { row, hp }));
      record('Undoing that', size, await app.time('control+z', showsHp, { row, hp }));
    });
  });
