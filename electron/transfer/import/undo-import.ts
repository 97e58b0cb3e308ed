import { Refusal } from '@shared/refusal';
import { plural } from '@shared/words';
import { removeAll } from '../../library/library';
import { markDeleted } from '../../store/campaigns';
import { database } from '../../store/connection';
import { sql } from '../../store/database';
import { readStep } from '../../store/journal';
import type { Packed } from '../../store/library';
import { changeTable, currentTable, openCampaign } from '../../campaign/current';
import type { Receipt } from './write-import';

let last: (Receipt & { entries: Packed[] }) | undefined;

export const rememberImport = (receipt: Receipt, entries: Packed[]): void =>
  void (last = { ...receipt, entries });

function leaveCampaign({ campaign, change }: Receipt): void {
  if (!campaign) return;
  const db = database();
  const { id, name } = campaign;
  if (!change) {
    markDeleted(db, id, true);
    return currentTable()?.id === id ? openCampaign() : undefined;
  }
  const { step, undo } = change.position;
  const now =
    sql<{ step: number }>(db, 'SELECT step FROM campaigns WHERE id = ?').get(id)?.step ?? 0;
  // The campaign's own undo may have taken it back already.
  if (now < step || readStep(db, id, step)?.label !== undo?.label) return;
  if (now > step)
    throw new Refusal(`“${name}” has been played since the import. Undo those steps first.`);
  if (currentTable()?.id !== id) openCampaign(id);
  changeTable((table) => table.undo());
}

/** Undoes the last import, but spares any stat block that the DM has edited since. */
export function takeBack(): string {
  if (!last) throw new Refusal('There is no import to undo.');
  leaveCampaign(last);
  const differs = sql(database(), 'SELECT 1 FROM library WHERE id = ? AND stats <> ?');
  const unedited = last.entries.filter(({ id, json }) => !differs.get(id, json));
  if (unedited.length) removeAll(unedited.map(({ id }) => id));
  const spared = last.entries.length - unedited.length;
  const made = last.campaign?.isNew && last.campaign.name;
  last = undefined;
  const kept = spared
    ? `, and kept ${plural(spared, 'stat block')} that you have edited since`
    : '';
  return `Undid the import${kept}.${made ? ` “${made}” is among the deleted campaigns.` : ''}`;
}
