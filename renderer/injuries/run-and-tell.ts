import type { Command } from '@shared/schema/command';
import { run, current } from '../current.svelte';
import { toast } from '../ui/toasts.svelte';

/** Runs a command that rolls, and says how it came out, since the log may not be in view. */
export async function runAndTell(command: Command): Promise<boolean> {
  if (!(await run(command))) return false;
  const [entry] = current.log[0]?.step === current.position.step ? current.log[0].entries : [];
  if (entry) toast(entry.detail ? `${entry.text} (${entry.detail})` : entry.text);
  return true;
}
