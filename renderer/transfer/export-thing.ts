import type { Exportable } from '@shared/ipc/transfer';
import { attempt, toast } from '../ui/toasts.svelte';

/** Asks where to save it, and says how that went. Resolves to whether a file was written. */
export async function exportThing(thing: Exportable): Promise<boolean> {
  const result = await attempt('export.save', thing);
  if (!result.ok || result.value === null) return false;
  toast(`Saved ${result.value}`);
  return true;
}
