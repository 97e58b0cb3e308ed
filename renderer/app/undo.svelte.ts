import { current } from '../current.svelte';
import { attempt, toast } from '../ui/toasts.svelte';
import { outsideChanges } from './outside-changes.svelte';

/** Play that runs past midnight is still one sitting. */
const sittingGap = 6 * 60 * 60 * 1000;

/** Set while the DM is being asked whether to reach back into an earlier day's play. */
export const undoing = $state({ asking: false });

let lastUndoneAt = 0;

export async function undo(confirmed = false): Promise<void> {
  if (outsideChanges.last) return outsideChanges.undo(outsideChanges.last);
  const step = current.position.undo;
  if (!step) return;
  const since = current.position.redo && lastUndoneAt ? lastUndoneAt : Date.now();
  undoing.asking = !confirmed && since - step.at > sittingGap;
  if (undoing.asking || !(await attempt('campaign.undo')).ok) return;
  lastUndoneAt = step.at;
  toast(`Undid ${step.label}`);
}

export async function redo(): Promise<void> {
  const step = current.position.redo;
  if (step && (await attempt('campaign.redo')).ok) toast(`Redid ${step.label}`);
}
