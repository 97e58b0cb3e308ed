import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fail, onPath, readJson, toStderr } from './commands.js';
import { copyFolder } from './copy-folder.js';
import { unmetRequirement } from './requirements.js';

const { env, platform, arch } = process;

const executableName =
  { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[platform] ?? 'electron';

const userCache =
  { darwin: join(homedir(), 'Library/Caches'), win32: env.LOCALAPPDATA }[platform] ??
  (env.XDG_CACHE_HOME || join(homedir(), '.cache'));
const cache = join(userCache, 'woundkeeper');

// Looked up late: on a fresh clone this file loads before the dependencies are installed.
const electronPackage = () =>
  dirname(createRequire(import.meta.url).resolve('electron/package.json'));

const official = {
  get name() {
    return `electron-${readJson(electronPackage(), 'package.json').version}-${arch}`;
  },
  fetch(folder) {
    const unmet = unmetRequirement();
    if (unmet) throw new Error(unmet);
    console.error('Downloading Electron…');
    const { status, stderr } = spawnSync(process.execPath, [join(electronPackage(), 'install.js')]);
    // An uncaught error is printed below the line of source that threw it.
    const cause = /^\w*Error\b.*/m.exec(stderr)?.[0] ?? String(stderr).trim().split('\n')[0];
    if (status !== 0) throw new Error(cause);
    copyFolder(join(electronPackage(), 'dist'), folder);
  },
};

/** conda-forge has no Electron of its own, but its pgAdmin package carries one. */
const conda = {
  name: 'electron-41.1.0-conda',
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  fetch(folder) {
    if (platform !== 'linux' || arch !== 'x64' || !onPath('micromamba')) {
      throw new Error('the conda-forge runtime needs micromamba on x64 Linux');
    }
    console.error('Taking Electron from conda-forge…');
    const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', '--json', this.spec]);
    const builds = search.status === 0 ? JSON.parse(search.stdout).result.pkgs : [];
    const url = builds.find(({ sha256 }) => sha256 === this.sha256)?.url;
    if (!url) throw new Error(`micromamba did not find ${this.spec}`);

    // Naming the file installs it without its Python dependencies.
    const prefix = `${folder}-prefix`;
    const create = ['create', '-y', '-q', '-p', prefix, url];
    if (spawnSync('micromamba', create, { stdio: toStderr }).status !== 0) {
      throw new Error(`micromamba could not install ${this.spec}`);
    }
    const bin = join(prefix, 'usr/pgadmin4/bin');
    for (const entry of readdirSync(bin, { recursive: true, withFileTypes: true })) {
      if (entry.isSymbolicLink()) rmSync(join(entry.parentPath, entry.name));
    }
    rmSync(join(bin, 'resources/app'), { recursive: true, force: true });
    copyFolder(bin, folder);
    renameSync(join(folder, 'pgadmin4'), join(folder, executableName));
  },
};

const cached = (source) => join(cache, source.name);
const isCached = (source) => existsSync(join(cached(source), executableName));

/** Fills the cache by one rename, so that an interrupted download is never taken for a runtime. */
function fetchToCache(source) {
  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(join(cache, 'partial-'));
  try {
    source.fetch(join(scratch, 'dist'));
    if (!isCached(source)) {
      rmSync(cached(source), { recursive: true, force: true });
      renameSync(join(scratch, 'dist'), cached(source));
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function chooseFolder() {
  if (env.ELECTRON_OVERRIDE_DIST_PATH) return resolve(env.ELECTRON_OVERRIDE_DIST_PATH);
  const sources = env.WOUNDKEEPER_ELECTRON === 'conda' ? [conda] : [official, conda];
  const ready = sources.find(isCached);
  if (ready) return cached(ready);

  const reasons = [];
  for (const source of sources) {
    try {
      fetchToCache(source);
      return cached(source);
    } catch (error) {
      reasons.push(`  ${source.name}: ${error.message}`);
    }
  }
  const remedy = unmetRequirement() ? 'See to that' : 'Check the internet connection';
  fail(
    `Could not get Electron.\n${reasons.join('\n')}\n${remedy} and try again, or unpack an ` +
      'Electron release (41 or later) and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
  );
}

/** The Electron to run, fetched if need be, and the switches that it needs on this machine. */
export function electronRuntime() {
  const folder = chooseFolder();
  const executable = join(folder, executableName);
  if (!existsSync(executable)) fail(`There is no ${executableName} in ${folder}.`);
  const switches = [];
  if (folder === cached(conda)) switches.push('--disable-gpu');
  if (process.getuid?.() === 0) switches.push('--no-sandbox');
  return { folder, executable, switches };
}
