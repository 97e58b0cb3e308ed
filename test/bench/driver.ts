import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { root } from '../../build/lib/commands.js';
import { electronRuntime } from '../../build/lib/runtime.js';
import { withoutOpen5e } from '../books/stand-in';

const inElectron = (file) => join(root, 'test/bench/electron', file);

export const bareWindow = inElectron('bare.cjs');

/** A quick typist's gap between keys, in milliseconds. */
const keyGap = 50;

const call = (work, argument) => `(${work})(${JSON.stringify(argument)}, globalThis.stopwatch)`;

export const environment = (dataFolder) => ({
  ...process.env,
  ...withoutOpen5e,
  ELECTRON_RUN_AS_NODE: undefined,
  WOUNDKEEPER_DATA_DIR: dataFolder,
});

/** One run of Electron, with no debugger attached. */
export class Driver {
  /** From spawning the process until the first rows were laid out. */
  launchTime = 0;
  private child;
  private ended;
  private stderr = '';

  static async launch(dataFolder, app = root) {
    const { executable, switches } = electronRuntime();
    const driver = new Driver();
    const spawnedAt = performance.timeOrigin + performance.now();
    driver.child = spawn(executable, [...switches, '-r', inElectron('probe.cjs'), app], {
      env: environment(dataFolder),
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    driver.child.stderr.on('data', (text) => (driver.stderr += text));
    driver.ended = once(driver.child, 'exit');
    driver.launchTime = (await driver.reply()) - spawnedAt;
    return driver;
  }

  private async reply() {
    const signal = AbortSignal.timeout(90_000);
    const [{ value, error }] = await Promise.race([
      once(this.child, 'message', { signal }),
      this.ended.then(() => [{ error: `Electron stopped.\n${this.stderr}` }]),
    ]);
    if (error) throw new Error(error);
    return value;
  }

  /** Calls one of the probe's orders. */
  order(...order) {
    this.child.send(order);
    return this.reply();
  }

  /** Runs `work(argument, stopwatch)` beside the page. */
  look(work, argument?) {
    return this.order('watch', call(work, argument));
  }

  text(selector) {
    return this.look((wanted, { text }) => text(wanted), selector);
  }

  /** Sends a request as the page would. Returns its value and how long it took. */
  async ask(name, payload?) {
    const timed = async (request) => {
      const start = performance.now();
      return { ...(await window.woundkeeper.ask(...request)), time: performance.now() - start };
    };
    const reply = await this.order('evaluate', call(timed, payload ? [name, payload] : [name]));
    if (!reply.ok) throw new Error(`${name}: ${reply.message}`);
    return reply;
  }

  /** Waits until the page has drawn the last change and has nothing to do. */
  async rest(gap = keyGap) {
    await pause(gap);
    await this.look(
      () => new Promise((idle) => requestIdleCallback(() => idle(0), { timeout: 2000 })),
    );
  }

  /** A key such as `a`, `Enter` or `control+z`. */
  async press(chord, whileDown = () => pause(keyGap / 2)) {
    const [key, ...modifiers] = chord === '+' ? [chord] : chord.split('+').reverse();
    await this.order('press', key, modifiers);
    const result = await whileDown();
    await this.order('release', key, modifiers);
    return result;
  }

  async type(text) {
    for (const character of text) await this.press(character === ' ' ? 'Space' : character);
  }

  /** Milliseconds from a key until `shows(argument, stopwatch)` turns true and is laid out. */
  async time(chord, shows, argument?) {
    const pending = await this.order('watch', `stopwatch.arm(() => ${call(shows, argument)})`);
    await this.rest();
    const time = await this.press(chord, async () => {
      // Asking at once would put the question in the key's way.
      await pause(keyGap / 2);
      return pending && this.order('watch', 'stopwatch.reading');
    });
    if (time > 0) return time;
    const fault = pending ? 'never showed' : 'showed before the key';
    throw new Error(`${chord}: the change ${fault}: ${call(shows, argument)}\n${this.stderr}`);
  }

  async quit() {
    await this.order('quit');
    await this.ended;
  }
}

/** Opens an app for each data folder, and closes them when the work is done. */
export async function withApps(folders, work) {
  const apps = {};
  try {
    for (const [name, folder] of Object.entries(folders)) apps[name] = await Driver.launch(folder);
    // What the app puts off until after its launch is not part of a key's time.
    await pause(1500);
    await work(apps);
  } finally {
    for (const app of Object.values(apps)) await app.quit();
  }
}

/** Gives each app a short turn, round after round, so that other load falls on all alike. */
export async function inTurns(apps, rounds, turn) {
  for (let round = 0; round < rounds; round++) {
    const entries = Object.entries(apps);
    for (const [name, app] of round % 2 ? entries.reverse() : entries) {
      await app.order('raise');
      await app.rest();
      await turn(app, name, round);
    }
  }
}
