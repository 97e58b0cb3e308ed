import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { explained } from './faults';

// The folder that Electron calls appData, found without Electron: most verbs run on plain Node.
function applicationData(): string {
  const { platform, env } = process;
  if (platform === 'win32') return env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

const made = new Set<string>();

/** The folder that holds all of the user's data. It is made only at first, never while it is away. */
export function dataFolder(): string {
  const folder = resolve(
    process.env.WOUNDKEEPER_DATA_DIR || join(applicationData(), 'Woundkeeper'),
  );
  if (!made.has(folder)) explained(() => mkdirSync(folder, { recursive: true }));
  made.add(folder);
  return folder;
}
