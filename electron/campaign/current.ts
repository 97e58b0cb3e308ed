import type { Change, SnapshotJson } from '@shared/ipc/campaign';
import { Refusal } from '@shared/refusal';
import { send } from '../shell/ipc';
import { lastPlayedId, markPlayed } from '../store/campaigns';
import { database } from '../store/connection';
import { OpenCampaign } from './open-campaign';

/** `change` is null when another campaign, or none, was opened. */
type Watcher = (current: OpenCampaign | null, change: Change | null) => void;

const watchers: Watcher[] = [];
let current: OpenCampaign | null | undefined;

/** The open campaign: at first, the one played last. */
export function currentCampaign(): OpenCampaign | null {
  if (current === undefined) {
    const id = lastPlayedId(database());
    current = id ? new OpenCampaign(database(), id) : null;
  }
  return current;
}

export const snapshotJson = (): SnapshotJson =>
  JSON.stringify(currentCampaign()?.snapshot() ?? null);

export function requireCampaign(): OpenCampaign {
  const open = currentCampaign();
  if (!open) throw new Refusal('Create or open a campaign first.');
  return open;
}

/** Called after every committed change, once the DM's window has been told. */
export const watchCampaign = (watcher: Watcher): void => void watchers.push(watcher);

/** Commits a change to the open campaign, and tells everyone. */
export function changeCampaign(work: (current: OpenCampaign) => Change): void {
  const open = requireCampaign();
  const change = work(open);
  send('dm', 'campaign.change', change);
  for (const watcher of watchers) watcher(open, change);
}

/** Opens a campaign, or with no id the one played last. */
export function openCampaign(id?: string): void {
  const opened = id ? new OpenCampaign(database(), id) : undefined;
  if (id) markPlayed(database(), id);
  current = opened;
  const open = currentCampaign();
  send('dm', 'campaign.open', snapshotJson());
  for (const watcher of watchers) watcher(open, null);
}
