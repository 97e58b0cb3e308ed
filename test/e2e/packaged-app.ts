import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { root } from '../../build/lib/commands.js';
import { copyFolder } from '../../build/lib/copy-folder.js';
import { electronRuntime } from '../../build/lib/runtime.js';
import { finished, removeFolder, temporaryFolder } from './app';
import { withoutOpen5e } from '../books/stand-in';

const forArch = (name) => (process.arch === 'x64' ? name : `${name}-${process.arch}`);

/** Where electron-builder puts the app, and the program and its resources within that. */
const [unpacked, program, resources] = {
  linux: [`${forArch('linux')}-unpacked`, 'woundkeeper', 'resources'],
  win32: [`${forArch('win')}-unpacked`, 'Woundkeeper.exe', 'resources'],
  darwin: [
    forArch('mac'),
    'Woundkeeper.app/Contents/MacOS/Woundkeeper',
    'Woundkeeper.app/Contents/Resources',
  ],
}[process.platform];

function debuggerAddress(child) {
  return new Promise((resolve, reject) => {
    let said = '';
    child.stderr.on('data', (chunk) => {
      said += chunk;
      const address = /DevTools listening on (ws:\S+)\s/.exec(said)?.[1];
      if (address) resolve(address);
    });
    child.once('exit', () => reject(new Error(`The packaged app stopped:\n${said}`)));
  });
}

/**
 * What `npm run package` makes, copied away from the checkout and its node_modules. Its fuses shut
 * out Playwright's Electron driver, so it is driven as a browser.
 */
export class PackagedApp {
  readonly folder = temporaryFolder();
  readonly program = join(this.folder, 'app', program);
  readonly resources = join(this.folder, 'app', resources);
  readonly env = {
    ...process.env,
    ...withoutOpen5e,
    WOUNDKEEPER_DATA_DIR: join(this.folder, 'data'),
  };
  readonly errors = [];
  private readonly switches = electronRuntime().switches;
  private child;

  async build() {
    const made = await finished(process.execPath, [join(root, 'build/run.js'), 'package']);
    expect(made.status, made.stdout + made.stderr).toBe(0);
    copyFolder(join(root, 'dist', unpacked), join(this.folder, 'app'));
    expect(existsSync(this.program)).toBe(true);
  }

  async launch() {
    this.child = spawn(this.program, [...this.switches, '--remote-debugging-port=0'], {
      cwd: this.folder,
      env: this.env,
    });
    const browser = await chromium.connectOverCDP(await debuggerAddress(this.child));
    const [context] = browser.contexts();
    context.on('weberror', (error) => this.errors.push(String(error.error().stack)));
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.waitForURL('app://dm/index.html');
    return page;
  }

  async kill() {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  cli(args, env = {}) {
    const options = { cwd: this.folder, env: { ...this.env, ...env } };
    return finished(this.program, [...this.switches, ...args], options);
  }

  async dispose() {
    await this.kill();
    removeFolder(this.folder);
  }
}
