import { attempt, toast } from '../ui/toasts.svelte';

/** What the last import brought, for as long as it can be taken back. */
export const lastImport = $state({ summary: '' });

export async function undoImport(): Promise<void> {
  const result = await attempt('import.undo');
  if (!result.ok) return;
  lastImport.summary = '';
  toast(result.value);
}

export function announceImport(summary: string): void {
  lastImport.summary = summary;
  const run = () =>
    lastImport.summary === summary ? undoImport() : toast('Only the last import can be undone.');
  toast(summary, { action: { label: 'Undo import', run } });
}
