import { current } from '../current.svelte';
import { toast } from '../ui/toasts.svelte';
import { undo } from './undo.svelte';

/** Tells what the last step did, with a button that undoes that step and no later one. */
export function offerUndo(words: string): void {
  const { step } = current.position;
  toast(words, { action: { label: 'Undo', run: () => current.position.step === step && undo() } });
}
