import type { Settings } from '@shared/settings';
import { ask, listen } from './bridge';

let current = $state.raw<Settings | undefined>();

listen('settings', (changed) => (current = changed));

/** The app's settings; undefined for a moment after they are first wanted. */
export function settings(): Settings | undefined {
  if (!current) void ask('settings.get').then((result) => result.ok && (current = result.value));
  return current;
}
