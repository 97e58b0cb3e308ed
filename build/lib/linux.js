import { spawnSync } from 'node:child_process';
import { fail, onPath, run, toStderr } from './commands.js';

const linux = process.platform === 'linux';

function install(what, packages) {
  if (process.getuid() !== 0 || !onPath('apt-get')) {
    fail(
      `Woundkeeper needs ${what}. On Debian or Ubuntu, run:\n` +
        `  sudo apt-get install ${packages.join(' ')}`,
    );
  }
  console.error(`Installing ${what}…`);
  const options = { stdio: toStderr, env: { DEBIAN_FRONTEND: 'noninteractive' } };
  const patiently = ['-qq', '-o', 'DPkg::Lock::Timeout=300'];
  run('apt-get', [...patiently, 'update'], options);
  run('apt-get', [...patiently, 'install', '-y', '--no-install-recommends', ...packages], options);
}

export function installLibraries(executable) {
  if (!linux) return;
  const { stdout } = spawnSync('ldd', [executable], { encoding: 'utf8' });
  if (!stdout?.includes('=> not found')) return;
  // Debian 13 and Ubuntu 24.04 renamed two of them.
  const t64 = spawnSync('apt-cache', ['show', 'libasound2t64']).status === 0 ? 't64' : '';
  install("Electron's libraries", [`libgtk-3-0${t64}`, 'libnss3', `libasound2${t64}`, 'libgbm1']);
}

export const hasDisplay = () =>
  !linux || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Runs a program on the display, or on a virtual one where there is none. */
export function runOnDisplay(program, args, options) {
  if (hasDisplay()) return run(program, args, options);
  if (!onPath('xvfb-run') || !onPath('xauth')) install('a virtual display', ['xvfb', 'xauth']);
  const size = process.env.WOUNDKEEPER_SCREEN || '1920x1200';
  run('xvfb-run', ['-a', '-s', `-screen 0 ${size}x24`, program, ...args], options);
}
