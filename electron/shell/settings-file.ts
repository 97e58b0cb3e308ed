import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { SettingsSchema, type Settings } from '@shared/settings';
import { dataFolder } from '../store/data-folder';

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'CL', 'CO', 'CR', 'GT', 'PA', 'PH', 'PR', 'SV', 'VE'];

const defaults = (country: string): Settings => ({
  window: null,
  theme: 'system',
  zoom: 1,
  paper: !country || LETTER_COUNTRIES.includes(country) ? 'letter' : 'a4',
  backupFolder: null,
  turnTimerSeconds: 0,
});

function stored(): Record<string, unknown> {
  try {
    return { ...JSON.parse(readFileSync(join(dataFolder(), 'settings.json'), 'utf8')) };
  } catch {
    return {};
  }
}

/**
 * Reads each setting on its own, so that a bad one costs only itself. This bypasses electron-store,
 * which is slow to load and needs Electron.
 */
export function readSettings(country = ''): Settings {
  const file = stored();
  const valid = Object.entries(SettingsSchema.entries)
    .filter(([key, schema]) => v.is(schema, file[key]))
    .map(([key]) => [key, file[key]]);
  return { ...defaults(country), ...Object.fromEntries(valid) };
}

export async function writeSettings(changes: Partial<Settings>): Promise<void> {
  const { default: Store } = await import('electron-store');
  new Store({ cwd: dataFolder(), name: 'settings', clearInvalidConfig: true }).set(changes);
}
