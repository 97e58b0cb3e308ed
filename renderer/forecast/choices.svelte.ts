import type { Fire, Schedule } from '@shared/ipc/forecast';

/** Kept while the app is open, so that a second forecast is asked like the first. */
export const choices = $state<{ fire: Fire; schedule: Schedule }>({
  fire: 'focused',
  schedule: { sessions: 10, fightsEach: 2, restDays: 1, town: false },
});
