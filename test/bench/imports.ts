import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withApps } from './driver';
import { extremes, homebrew } from './seed';

/** As Open5e's first API serves them. */
const bestiaryFile = (count, extraHp) =>
  JSON.stringify(
    homebrew(count).map(({ name, maxHp, ac, abilities, features }) => ({
      slug: name,
      name,
      hit_points: maxHp + extraHp,
      armor_class: ac,
      constitution: abilities.con,
      actions: features.map(({ name, text }) => ({ name, desc: text })),
    })),
  );

/** The longest gap between the page's timers since this last ran. */
function longestGap() {
  const watch = (globalThis.gaps ??= { longest: 0, last: performance.now() });
  watch.timer ??= setInterval(() => {
    watch.longest = Math.max(watch.longest, performance.now() - watch.last);
    watch.last = performance.now();
  });
  const { longest } = watch;
  watch.longest = 0;
  return longest;
}

/** Clicks a button as soon as there is one that starts with these words. */
async function click(words) {
  const find = () =>
    [...document.querySelectorAll('button:enabled')].findLast((each) =>
      each.textContent.trim().startsWith(words),
    );
  while (!find()) await new Promise((later) => setTimeout(later, 50));
  find().click();
}

async function until(selector) {
  while (!document.querySelector(selector)) await new Promise((later) => setTimeout(later, 50));
}

/** The longest that either process stands still during each stage of an import. */
export async function imports({ seed, record, emptyFolder }) {
  const folder = emptyFolder();
  const files = {
    '5,000 monsters': bestiaryFile(5000, 0),
    '5,000 updates': bestiaryFile(5000, 1),
  };
  await withApps({ app: seed(extremes.large) }, async ({ app }) => {
    await app.order('chooseFile', join(folder, 'large campaign'));
    await app.ask('export.save', { kind: 'campaign', library: false });
  });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  await withApps({ app: seed({}) }, async ({ app }) => {
    async function stage(what, size, work) {
      await app.rest(500);
      await app.order('longestStall');
      await app.look(longestGap);
      await work();
      await app.rest(500);
      record(`Longest stall of main: ${what}`, size, await app.order('longestStall'));
      record(`Longest stall of the page: ${what}`, size, await app.look(longestGap));
    }
    await app.press('control+3');
    for (const name of [...Object.keys(files), 'large campaign']) {
      await app.order('chooseFile', join(folder, name));
      await app.look(click, 'Import');
      await stage('preview', name, async () => {
        await app.look(click, 'Choose a file');
        await app.look(until, 'dialog section li');
      });
      await stage('import', name, async () => {
        await app.look(click, 'Import ');
        await app.look(until, 'body:not(:has(dialog))');
      });
      if (name === '5,000 updates') await stage('undo', name, () => app.ask('import.undo'));
    }
  });
}
