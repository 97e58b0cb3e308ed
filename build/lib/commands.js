import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../..');

/** Progress goes to stderr, so that stdout carries only what a verb prints. */
export const toStderr = ['ignore', 2, 2];

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

export const onPath = (program) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program to its end. If it fails, so does this process, with the same status. */
export function run(program, args, { env, ...options } = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env },
    ...options,
  });
  if (error) fail(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** The script behind a dependency's command. Node runs it without a shell on every system. */
export function tool(dependency, command = dependency) {
  const folder = join(root, 'node_modules', dependency);
  const { bin } = readJson(folder, 'package.json');
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

export const node = (args, options) => run(process.execPath, args, options);
