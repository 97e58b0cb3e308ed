import { spawnSync } from 'node:child_process';
import { app } from 'electron';
import { Refusal } from '@shared/refusal';
import { prepareChromium } from '../shell/chromium';
import { reportError, runVerb } from './run';
import { verbs } from './verbs';

async function flush(stream: NodeJS.WriteStream): Promise<void> {
  if (stream.writableLength > 0) await new Promise((resolve) => stream.write('', resolve));
}

async function fail(error: unknown): Promise<void> {
  await reportError(error).finally(() => app.exit(1));
}

const HEADLESS = '--ozone-platform=headless';

/**
 * On Linux, Chromium quits as soon as it finds no display, even under a verb that draws nothing.
 * Only a switch given at launch prevents that.
 */
const lacksDisplay = ({ platform, env, argv }: NodeJS.Process) =>
  platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY && !argv.includes(HEADLESS);

function restartHeadless(): void {
  const args = [HEADLESS, ...process.argv.slice(1)];
  app.exit(spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1);
}

/** Runs a verb inside the app itself, without its window or its single-instance lock. */
export async function runAndExit(args: string[]): Promise<void> {
  // Electron would show a dialog and wait, or for a rejection only warn.
  process.on('uncaughtException', fail).on('unhandledRejection', fail);
  const draws = verbs[args[0] ?? '']?.chromium;
  if (lacksDisplay(process)) {
    return draws
      ? fail(new Refusal(`${args[0]} needs a display. Try it under xvfb-run.`))
      : restartHeadless();
  }
  app.dock?.hide();
  // Closing a hidden window must not end the process before the verb has finished.
  app.on('window-all-closed', () => {});
  prepareChromium('command-line');
  if (draws) await app.whenReady();
  const status = await runVerb(args);
  await Promise.all([flush(process.stdout), flush(process.stderr)]);
  app.exit(status);
}
