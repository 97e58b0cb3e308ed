import { readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { node, root, tool, toStderr } from './commands.js';

const stamp = join(root, 'out', '.built');
const sourceFolders = ['electron', 'renderer', 'shared', 'build'];
const sourceFiles = ['package.json', 'package-lock.json', 'electron.vite.config.ts'];

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Folders count too: their time changes when a file in them is deleted. */
function sources() {
  const within = (folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((entry) => join(folder, entry));
  return [...sourceFiles, ...sourceFolders, ...sourceFolders.flatMap(within)];
}

/** Makes the files that the bundle imports but the repository does not hold. */
export function generate() {}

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
