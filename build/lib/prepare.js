import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { bundleIfStale } from './bundle.js';
import { root } from './commands.js';

const { env } = process;

/**
 * To install from git, npm runs `npm install` in a temporary clone. That inherits --global, and so
 * replaces the folder being installed with a link to the clone, which is then deleted. Put the
 * folder back. Nothing is in it yet: `bundleDependencies` makes npm unpack this package first.
 */
function unlinkTemporaryClone() {
  if (!env._PACOTE_NO_PREPARE_ || !env.npm_config_global_prefix) return;
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = join(env.npm_config_global_prefix, modules, 'woundkeeper');
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(root)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

/**
 * npm calls this for `npm pack` and an install from git, which need the bundle. It also does for a
 * plain install in the checkout, which should work without Electron.
 */
export function prepare() {
  const plainInstall =
    ['install', 'ci'].includes(env.npm_command) && env.INIT_CWD === root && !env.npm_config_global;
  if (plainInstall) return;
  bundleIfStale();
  unlinkTemporaryClone();
}
