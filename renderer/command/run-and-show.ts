import type { Command } from '@shared/schema/command';
import { current, run } from '../current.svelte';
import { toast } from '../ui/toasts.svelte';

/** Sends a roll that changes nothing, and shows how it came out. */
export async function runAndShow(command: Command): Promise<boolean> {
  const rolled = await run(command);
  const entry = current.log[0]?.entries.at(-1);
  if (rolled && entry) toast(`${entry.text}: ${entry.detail}`);
  return rolled;
}
