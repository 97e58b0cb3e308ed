import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { fail, node, readJson, root, toStderr } from './commands.js';

const modules = join(root, 'node_modules');

function matchLockFile() {
  if (!existsSync(join(modules, '.package-lock.json'))) return false;
  const installed = readJson(modules, '.package-lock.json').packages;
  return Object.entries(readJson(root, 'package-lock.json').packages).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

export function installDependencies() {
  const present = lstatSync(modules, { throwIfNoEntry: false });
  // A linked folder belongs to another checkout.
  if (present?.isSymbolicLink() || matchLockFile()) return;
  const npm = process.env.npm_execpath ?? fail('Run this through npm, for example: npm start');
  console.error('Installing dependencies…');
  // A global install from git passes its --global down to here.
  const local = ['--global=false', '--location=project', '--dry-run=false', '--prefix', root];
  const quiet = ['--no-audit', '--no-fund', '--loglevel=error'];
  const verb = present ? 'install' : 'ci';
  node([npm, verb, '--include=dev', '--ignore-scripts', ...local, ...quiet], { stdio: toStderr });
}
