import { Refusal } from '@shared/refusal';
import { plural } from '@shared/words';
import { announceStatBlocks } from '../../library/announce';
import { listingOf } from '../../library/listing';
import { markDeleted, stepOf } from '../../store/campaigns';
import { database } from '../../store/connection';
import { readStep } from '../../store/journal';
import { changeCampaign, currentCampaign, openCampaign } from '../../campaign/current';
import type { LibraryWrite } from './library-write';
import type { ImportResult } from './write-import';

let last: (ImportResult & { library: LibraryWrite }) | undefined;

export const rememberImport = (imported: ImportResult, library: LibraryWrite): void =>
  void (last = { ...imported, library });

function leaveCampaign({ campaign, change }: ImportResult): void {
  if (!campaign) return;
  const db = database();
  const { id, name } = campaign;
  if (!change) {
    markDeleted(db, id, true);
    return currentCampaign()?.id === id ? openCampaign() : undefined;
  }
  const { step, undo } = change.position;
  const now = stepOf(db, id);
  // The campaign's own undo may have taken it back already.
  if (now < step || readStep(db, id, step)?.label !== undo?.label) return;
  if (now > step)
    throw new Refusal(`“${name}” has been played since the import. Undo those steps first.`);
  if (currentCampaign()?.id !== id) openCampaign(id);
  changeCampaign((current) => current.undo());
}

/** Undoes the last import, but spares any stat block that the DM has edited since. */
export async function undoImport(): Promise<string> {
  if (!last) throw new Refusal('There is no import to undo.');
  leaveCampaign(last);
  const { library, campaign } = last;
  const made = campaign?.isNew && campaign.name;
  last = undefined;
  const { restored, removed, spared } = await library.takeBack();
  announceStatBlocks(restored.map(listingOf), removed);
  const kept = spared
    ? `, and kept ${plural(spared, 'stat block')} that you have edited since`
    : '';
  return `Undid the import${kept}.${made ? ` “${made}” is among the deleted campaigns.` : ''}`;
}
