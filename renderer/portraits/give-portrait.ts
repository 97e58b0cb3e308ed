import { Refusal } from '@shared/refusal';
import { current, run } from '../current.svelte';
import { toast } from '../ui/toasts.svelte';
import { scalePicture } from './scale-picture';

export async function givePortrait(creatureId: string, file: File, alone = false): Promise<void> {
  const { campaignId } = current;
  try {
    const picture = await scalePicture(file);
    // In another campaign the same id is someone else.
    if (current.campaignId === campaignId)
      await run({ type: 'setPortrait', creatureId, picture, alone });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, { fault: true });
  }
}
