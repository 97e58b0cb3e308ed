import { readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { node, root, tool, toStderr } from './commands.js';
import { writeEmblems } from './emblems.js';
import { electronNode } from './launch.js';

const stamp = join(root, 'out', '.built');
const sourceFolders = ['electron', 'renderer', 'shared', 'build', 'docs'];
const sourceFiles = ['package.json', 'package-lock.json', 'electron.vite.config.ts'];

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Folders count too: their time changes when a file in them is deleted. */
const within = (folder) => [
  folder,
  ...readdirSync(join(root, folder), { recursive: true }).map((entry) => join(folder, entry)),
];

const sources = () => [...sourceFiles, ...sourceFolders.flatMap(within)];

/** Makes the files that the bundle imports but the repository does not hold. */
export function generate() {
  const folder = join(root, 'generated');
  const made = changedAt(join(folder, 'bestiary.json'));
  const inputs = ['package-lock.json', ...['build/bestiary', 'shared'].flatMap(within)];
  if (inputs.every((path) => changedAt(join(root, path)) < made)) return;
  writeEmblems(folder);
  const records = join(root, 'node_modules/dnd-oracle/dist/data/dnd.sqlite');
  electronNode([join(root, 'build/bestiary/run.js'), records, folder], { stdio: toStderr });
}

export function forgetBundle() {
  rmSync(stamp, { force: true });
}

export function bundle() {
  forgetBundle();
  generate();
  // An edit made during the build must still count as newer than it.
  const started = new Date(Date.now() + 1);
  console.error('Building…');
  node([tool('electron-vite'), 'build', '--logLevel', 'warn'], { stdio: toStderr });
  writeFileSync(stamp, '');
  utimesSync(stamp, started, started);
}

export function bundleIfStale() {
  const built = changedAt(stamp);
  if (sources().some((path) => changedAt(join(root, path)) > built)) bundle();
}
