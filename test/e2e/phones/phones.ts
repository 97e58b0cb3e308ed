import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { root } from '../../../build/lib/commands.js';
import { electronRuntime } from '../../../build/lib/runtime.js';
import { test as base, expect, removeFolder, temporaryFolder } from '../app';
import { startWifi } from './wifi';

/** A player's page, with its controls found by role. */
class Phone {
  constructor(
    readonly page,
    private readonly browser,
    private readonly windowId,
  ) {}

  get roll() {
    return this.page.getByRole('region', { name: 'Your roll' });
  }
  get main() {
    return this.page.getByRole('main');
  }
  button = (name) => this.roll.getByRole('button', { name, exact: true });
  pick = (face) => this.button(String(face)).click();

  async send(face) {
    await this.pick(face);
    await this.button(`Send ${face}`).click();
  }

  /** From now on it reaches the app through a Wi-Fi that the test can cut. */
  async useWifi() {
    const wifi = await startWifi(Number(new URL(this.page.url()).port));
    await this.browser.evaluate(
      ({ BrowserWindow }, { id, port }) =>
        BrowserWindow.fromId(id).webContents.session.setProxy({
          proxyRules: `127.0.0.1:${port}`,
          proxyBypassRules: '<-loopback>',
        }),
      { id: this.windowId, port: wifi.port },
    );
    await this.page.reload();
    return wifi;
  }
}

/** A second Chromium, whose windows are 360×640 and have no bridge to the app. */
export class Phones {
  /** Uncaught errors, and whatever the content security policy blocked. */
  readonly errors: string[] = [];
  private readonly folder = temporaryFolder();
  private browser;

  private async launch() {
    const { executable, switches } = electronRuntime();
    const browser = await _electron.launch({
      executablePath: executable,
      args: [...switches, join(root, 'test/e2e/phones/browser.cjs')],
      env: { ...process.env, PHONE_PROFILE: this.folder },
      timeout: 90_000,
    });
    await browser.evaluate(({ app }) => app.whenReady());
    return browser;
  }

  async open(link) {
    expect(new URL(link).hostname).toBe('127.0.0.1');
    this.browser ??= await this.launch();
    const [page, id] = await Promise.all([
      this.browser.waitForEvent('window'),
      this.browser.evaluate(() => globalThis.openPhone()),
    ]);
    page.on('pageerror', (error) => this.errors.push(String(error.stack)));
    page.on(
      'console',
      (line) => /Security Policy/.test(line.text()) && this.errors.push(line.text()),
    );
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(link);
    return new Phone(page, this.browser, id);
  }

  /** Turns phones on, on loopback, and connects these characters. `send` asks as the DM's page. */
  async join(send, ...names) {
    await send('phones.turnOn', { address: '127.0.0.1', port: 0 });
    const seatOf = async (name) => (await send('phones.state')).seats.find((s) => s.name === name);
    const joined = [];
    for (const name of names) {
      await send('phones.invite', { creatureId: (await seatOf(name)).creatureId });
      joined.push(await this.open((await seatOf(name)).link));
      await expect(joined.at(-1).page.getByRole('heading', { level: 1 })).toHaveText(name);
    }
    return joined;
  }

  async dispose() {
    await this.browser?.close();
    removeFolder(this.folder);
  }
}

export const test = base.extend<{ phones: Phones }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  phones: async ({}, use) => {
    const phones = new Phones();
    await use(phones);
    await phones.dispose();
    expect(phones.errors, 'errors in the phones’ pages').toEqual([]);
  },
});
