import { outsideChanges, placeInJournal } from '../app/outside-changes.svelte';
import type { OutsideChange } from '../app/outside-changes.svelte';
import { attempt, toast } from '../ui/toasts.svelte';

/** What the last import brought, for as long as it can be taken back. */
export const lastImport = $state({ summary: '' });
let imports = 0;
let change: OutsideChange | undefined;

export async function undoImport(): Promise<void> {
  const result = await attempt('import.undo');
  if (!result.ok) return;
  lastImport.summary = '';
  outsideChanges.forget(change);
  toast(result.value);
}

/** `before` is where the journal stood. If the import added no step to it, Ctrl+Z is told here. */
export function announceImport(summary: string, before: string): void {
  lastImport.summary = summary;
  const number = ++imports;
  const run = () =>
    lastImport.summary && number === imports
      ? undoImport()
      : toast('Only the last import can be undone.');
  change = before === placeInJournal() ? outsideChanges.add('the import', run) : undefined;
  toast(summary, { action: { label: 'Undo import', run } });
}
