import { isDeepStrictEqual } from 'node:util';
import { app } from 'electron';
import type { Settings } from '@shared/settings';
import { logError } from './log';
import { readSettings, writeSettings } from './settings-file';

let current: Settings | undefined;
const listeners: ((settings: Settings) => void)[] = [];

export const settings = (): Settings => (current ??= readSettings(app.getLocaleCountryCode()));

export function onSettings(listener: (settings: Settings) => void): void {
  listeners.push(listener);
}

export function changeSettings(wanted: Partial<Settings>): Settings {
  const before = settings();
  const changed = Object.entries(wanted).filter(
    ([key, value]) =>
      value !== undefined && !isDeepStrictEqual(value, before[key as keyof Settings]),
  );
  if (changed.length === 0) return before;

  const changes = Object.fromEntries(changed);
  current = { ...before, ...changes };
  for (const listener of listeners) listener(current);
  writeSettings(changes).catch((error) => logError('Saving settings', error));
  return current;
}
