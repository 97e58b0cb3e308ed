import type { Change, SnapshotJson } from '@shared/ipc/campaign';
import { Refusal } from '@shared/refusal';
import { send } from '../shell/ipc';
import { lastPlayedId, markPlayed } from '../store/campaigns';
import { database } from '../store/connection';
import { Table } from './open-campaign';

/** `change` is null when another campaign, or none, was opened. */
type Watcher = (table: Table | null, change: Change | null) => void;

const watchers: Watcher[] = [];
let table: Table | null | undefined;

/** The open campaign: at first, the one played last. */
export function currentTable(): Table | null {
  if (table === undefined) {
    const id = lastPlayedId(database());
    table = id ? new Table(database(), id) : null;
  }
  return table;
}

export const snapshotJson = (): SnapshotJson => JSON.stringify(currentTable()?.snapshot() ?? null);

export function requireTable(): Table {
  const open = currentTable();
  if (!open) throw new Refusal('Create or open a campaign first.');
  return open;
}

/** Called after every committed change, once the DM's window has been told. */
export const watchTable = (watcher: Watcher): void => void watchers.push(watcher);

/** Commits a change to the open campaign, and tells everyone. */
export function changeTable(work: (table: Table) => Change): void {
  const open = requireTable();
  const change = work(open);
  send('dm', 'table.change', change);
  for (const watcher of watchers) watcher(open, change);
}

/** Opens a campaign, or with no id the one played last. */
export function openCampaign(id?: string): void {
  const opened = id ? new Table(database(), id) : undefined;
  if (id) markPlayed(database(), id);
  table = opened;
  const open = currentTable();
  send('dm', 'table.open', snapshotJson());
  for (const watcher of watchers) watcher(open, null);
}
