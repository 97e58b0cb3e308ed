import type { Repair } from '@shared/ipc/backups';

/** It outlives the screen that offered the repair, which goes as soon as a campaign opens. */
class Damage {
  offering = $state(false);
  repaired = $state.raw<Repair>();
}

export const damage = new Damage();
