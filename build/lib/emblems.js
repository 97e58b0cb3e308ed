import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './commands.js';

const read = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

/** Takes the outlines of the few icons in use from a set of thousands. */
export function writeEmblems(folder) {
  const { icons } = read('node_modules/@iconify-json/game-icons/icons.json');
  const outlines = Object.entries(read('shared/portraits/emblems.json')).map(([emblem, icon]) => [
    emblem,
    /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons[icon].body)[1],
  ]);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'emblems.json'), JSON.stringify(Object.fromEntries(outlines)));
}
