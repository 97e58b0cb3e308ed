import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, expect } from '@playwright/test';
import type { ElectronApplication, Page } from '@playwright/test';
import { root } from '../../build/lib/commands.js';
import { electronRuntime } from '../../build/lib/runtime.js';
import { withoutOpen5e } from '../books/stand-in';

export { expect };

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'woundkeeper-'));

export const removeFolder = (folder) =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });

/** Runs a program to its end, whatever its status. */
export const finished = (program, args, options = {}) =>
  new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
    execFile(program, args, { maxBuffer: Infinity, ...options }, (error, stdout, stderr) =>
      resolve({ status: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });

/** The built app in real Electron, on a data folder of its own. */
export class App {
  /** Scratch space for a test's files, and the working directory of the app. */
  readonly folder = temporaryFolder();
  readonly dataFolder = join(this.folder, 'data');
  readonly env = { ...process.env, ...withoutOpen5e, WOUNDKEEPER_DATA_DIR: this.dataFolder };
  /** Uncaught errors and console errors of every window. Any left here fail the test. */
  errors: string[] = [];
  electron: ElectronApplication;
  /** The DM's window. Each launch makes a new one. */
  page: Page;
  private running = false;

  async launch() {
    const { executable, switches } = electronRuntime();
    this.electron = await _electron.launch({
      executablePath: executable,
      args: [...switches, root],
      cwd: this.folder,
      env: this.env,
      // Leave the theme to the app's own setting.
      colorScheme: null,
      timeout: 90_000,
    });
    this.running = true;
    this.electron.on('close', () => (this.running = false));
    const context = this.electron.context();
    context.on('weberror', (error) => this.errors.push(String(error.error().stack)));
    context.on('console', (line) => line.type() === 'error' && this.errors.push(line.text()));
    this.page = await this.electron.firstWindow({ timeout: 90_000 });
    await this.page.waitForURL('app://dm/index.html');
    await this.resize(1366, 768);
    // Until it is drawn, it hears no key and no menu entry.
    await this.page.waitForSelector('main, h1, h2', { state: 'attached', timeout: 90_000 });
    return this.page;
  }

  /** Sets the size of the DM's page, and not its window's: a system clamps that to the screen. */
  resize(width, height) {
    return this.page.setViewportSize({ width, height });
  }

  /** Returns once the page has its colours. */
  async setTheme(theme) {
    await this.ask('settings.set', { theme });
    await this.page.waitForFunction(
      (name) => matchMedia(`(prefers-color-scheme: ${name})`).matches,
      theme,
    );
  }

  async quit() {
    if (this.running) await this.electron.close();
    this.running = false;
  }

  /** Ends the app as a crash would, with no chance to save. */
  async kill() {
    const exited = once(this.electron.process(), 'exit');
    process.kill(await this.electron.evaluate(() => process.pid), 'SIGKILL');
    await exited;
    this.running = false;
  }

  /** Quits if need be, and opens the same data folder again. */
  async relaunch() {
    await this.quit();
    return this.launch();
  }

  /** Sends a request as the DM's page would, and returns its Result. */
  ask(name, payload?) {
    return this.page.evaluate((request) => window.woundkeeper.ask(...request), [name, payload]);
  }

  /** Clicks the native menu's entry for an action. */
  menu(id) {
    return this.electron.evaluate(
      ({ Menu }, action) => Menu.getApplicationMenu().getMenuItemById(action).click({}),
      id,
    );
  }

  /** Runs `woundkeeper ARGS` on this data folder. */
  cli(...args) {
    const launcher = join(root, 'build', 'woundkeeper.js');
    return finished(process.execPath, [launcher, ...args], { cwd: this.folder, env: this.env });
  }

  async dispose() {
    await this.quit();
    removeFolder(this.folder);
  }
}

/** `app` is open already. `closedApp` is not, for tests that prepare its data or only run verbs. */
export const test = base.extend<{ app: App; closedApp: App }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  closedApp: async ({}, use) => {
    const app = new App();
    await use(app);
    await app.dispose();
    expect(app.errors, 'errors in the pages').toEqual([]);
  },
  app: async ({ closedApp }, use) => {
    await closedApp.launch();
    await use(closedApp);
  },
});
