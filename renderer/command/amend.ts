import type { Amendment } from '@shared/ipc/campaign';
import { applyPatches } from '@shared/patch';
import { partsText } from '@shared/rules/combat/damage';
import { offerUndo } from '../app/offer-undo';
import { current } from '../current.svelte';
import { attempt } from '../ui/toasts.svelte';
import { line } from './line.svelte';
import type { ModeProps } from './line.svelte';

/** Opens a recent hit or miss in the command line: by default the last hit. */
export async function openHit(hitId: string | undefined, onselect: ModeProps['onselect']) {
  const found = await attempt('campaign.hitToAmend', { hitId });
  if (!found.ok) return;
  const { patches, ...dealt } = found.value;
  const { hit, thrown, missed } = dealt;
  // Of a miss, it is the attack roll that is put right.
  const figure = String((missed ? thrown?.total : hit.parts[0]?.amount) ?? '');
  onselect?.(hit.targets.map(({ id }) => id));
  line.start(missed ? figure : partsText(hit), {
    amending: { ...dealt, campaign: applyPatches(current.campaign, patches) },
  });
  line.field?.setSelectionRange(0, figure.length);
}

/** Goes from the hit that is being amended to the one before or after it. */
export function openNeighbour(by: number, onselect: ModeProps['onselect']): void {
  const hitId = by < 0 ? line.amending?.earlierId : line.amending?.laterId;
  if (hitId) void openHit(hitId, onselect);
}

/** Sends an amendment, and tells the DM of any later step that it changed. */
export async function amend(amendment: Amendment): Promise<boolean> {
  const result = await attempt('campaign.amend', amendment);
  if (result.ok && result.value.length) offerUndo(result.value.join(' '));
  return result.ok;
}
