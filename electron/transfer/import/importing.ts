import { basename } from 'node:path';
import { dialog } from 'electron';
import type { Choice, Preview } from '@shared/ipc/transfer';
import { Refusal } from '@shared/refusal';
import { backUp } from '../../backups/back-up';
import { saveAll } from '../../library/library';
import { send } from '../../shell/ipc';
import { windowsOf } from '../../shell/windows';
import { unusedName } from '../../store/campaigns';
import { database } from '../../store/connection';
import type { Packed } from '../../store/library';
import { changeTable, currentTable, openCampaign } from '../../campaign/current';
import { campaignNameFor, deliver, receiptText } from './write-import';
import type { Receipt } from './write-import';
import { runJob } from '../jobs';
import { checkpointingLater, packAhead } from './long-write';
import { orderOf, rowsOf } from './plan';
import type { Order, Unpacked } from './plan';
import { rememberImport } from './undo-import';
import type { Source } from '../worker';

/** The file whose preview the DM is looking at, and the campaign that was open for it. */
let pending: { parcel: Unpacked; campaignId: string | undefined; newName: string } | undefined;
let reading: AbortController | undefined;

export function cancel(): void {
  reading?.abort();
  pending = undefined;
}

export async function preview(source: string, read: Source): Promise<Preview | null> {
  cancel();
  const { signal } = (reading = new AbortController());
  const onProgress = (progress: { done: number; total: number }) =>
    signal.aborted || send('dm', 'import.progress', { source, ...progress });
  onProgress({ done: 0, total: 0 });
  const parcel = await runJob({ read }, { signal, onProgress });
  if (!parcel) return null;
  const table = currentTable();
  const newName = unusedName(database(), campaignNameFor('text' in read ? '' : source));
  pending = { parcel, campaignId: table?.id, newName };
  const rows = rowsOf(parcel, table?.campaign ?? null);
  const [first] = rows;
  const name = first?.group === 'campaign' && unusedName(database(), first.name);
  if (first && name && name !== first.name)
    first.clash = `The name is taken, so it becomes “${name}”`;
  const into = { name: table?.campaign.name ?? newName, isNew: !table };
  return { source, format: parcel.format, into, rows, skipped: parcel.skipped };
}

export async function chooseFile(): Promise<Preview | null> {
  const [window] = windowsOf('dm');
  if (!window) return null;
  const {
    filePaths: [path],
  } = await dialog.showOpenDialog(window, { title: 'Import', properties: ['openFile'] });
  return path ? preview(basename(path), { path }) : null;
}

function write(order: Order, entries: Packed[], newName: string): Receipt {
  const table = currentTable();
  const db = database();
  let receipt: Receipt;
  try {
    receipt = checkpointingLater(db, () =>
      deliver(db, order, table ?? newName, () => saveAll(entries)),
    );
  } catch (error) {
    // The store has rolled back. What was kept in memory, or told to the window, follows it.
    send('dm', 'library.changed', { saved: [], removed: entries.map(({ id }) => id) });
    if (table && order.adopt) openCampaign();
    throw error;
  }
  const { change, campaign } = receipt;
  if (change) changeTable(() => change);
  else if (campaign) openCampaign(campaign.id);
  rememberImport(receipt, entries);
  return receipt;
}

export async function commit(choices: Choice[]): Promise<string> {
  const chosen = pending;
  const blocks = chosen?.parcel.library.map(({ stats }) => stats) ?? [];
  const [packed] = await Promise.all([packAhead(blocks), backUp('import')]);
  const table = currentTable();
  if (!chosen || chosen !== pending || chosen.campaignId !== table?.id)
    throw new Refusal('Things have changed since this preview was made. Choose the file again.');
  const order = orderOf(chosen.parcel, table?.campaign ?? null, choices);
  const entries = order.library.flatMap((stats) => packed.get(stats) ?? []);
  const receipt = write(order, entries, chosen.newName);
  pending = undefined;
  return receiptText(order, receipt);
}
