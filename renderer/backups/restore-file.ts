import { plural } from '@shared/words';
import { attempt, toast } from '../ui/toasts.svelte';

export async function restoreFile(): Promise<void> {
  const result = await attempt('backups.restoreFile');
  if (!result.ok || !result.value) return;
  const { campaigns, statBlocks } = result.value;
  const library = statBlocks ? ` and ${plural(statBlocks, 'stat block')}` : '';
  toast(`Restored ${plural(campaigns, 'campaign')}${library}`);
}
