import type { Repair } from '@shared/ipc/backups';
import { toasts } from '../ui/toasts.svelte';

/** It outlives the screen that offered the repair, which goes as soon as a campaign opens. */
class Damage {
  offering = $state(false);
  repaired = $state.raw<Repair>();
}

export const damage = new Damage();

/** Once the data is sound again, what was said of its trouble is no longer true. */
export function withdrawFaults(): void {
  for (const shown of toasts.shown) if (shown.fault) toasts.dismiss(shown);
}
