import type { Change, SnapshotJson } from '@shared/ipc/campaign';
import { alike } from '@shared/patch';
import { Refusal } from '@shared/refusal';
import { send } from '../shell/ipc';
import { lastPlayedId, listCampaigns, markPlayed } from '../store/campaigns';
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

/**
 * The open campaign on the store's present connection. When that is a new one, the campaign is read
 * again, and what was asked for the old screen goes ahead only if the two agree.
 */
function connectedCampaign(): OpenCampaign | null {
  const shown = currentCampaign();
  const db = database();
  if (!shown || shown.db === db) return shown;
  const isThere = listCampaigns(db).some(({ id }) => id === shown.id);
  const found = isThere ? new OpenCampaign(db, shown.id) : undefined;
  if (found && alike(found.campaign, shown.campaign)) return (current = found);
  show(found);
  throw new Refusal(
    'The saved data was replaced while Woundkeeper was open, so that was not done. ' +
      'The screen now shows what is saved: check it, and try again.',
  );
}

function jsonOf(open: OpenCampaign | null): SnapshotJson {
  // Parsed while the page draws, so that the first command need not wait for it.
  setTimeout(() => open?.campaign);
  return open?.snapshotJson() ?? 'null';
}

export const snapshotJson = (): SnapshotJson => jsonOf(connectedCampaign());

export function requireCampaign(): OpenCampaign {
  const open = connectedCampaign();
  if (!open) throw new Refusal('Create or open a campaign first.');
  return open;
}

/** Called after every committed change, once the DM's window has been told. */
export const watchCampaign = (watcher: Watcher): void => void watchers.push(watcher);

/** Commits a change to the open campaign, and tells everyone. */
export function changeCampaign<C extends Change>(work: (current: OpenCampaign) => C): C {
  const open = requireCampaign();
  const change = work(open);
  send('dm', 'campaign.change', change);
  for (const watcher of watchers) watcher(open, change);
  return change;
}

function show(opened: OpenCampaign | undefined): void {
  current = opened;
  const open = currentCampaign();
  send('dm', 'campaign.open', jsonOf(open));
  for (const watcher of watchers) watcher(open, null);
}

/** Opens a campaign, or with no id the one played last. */
export function openCampaign(id?: string): void {
  const opened = id ? new OpenCampaign(database(), id) : undefined;
  if (id) markPlayed(database(), id);
  show(opened);
}
