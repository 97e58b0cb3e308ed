import { basename, extname } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Change } from '@shared/ipc/campaign';
import type { Campaign } from '@shared/schema/campaign';
import type { LogStep } from '@shared/schema/log';
import type { StatBlock } from '@shared/schema/stat-block';
import { newCampaign } from '../../engine/campaign/campaign';
import { insertCampaign } from '../../store/campaigns';
import { Table } from '../../campaign/open-campaign';
import type { Order } from './plan';

export interface Receipt {
  /** The campaign that the import made or changed. */
  campaign?: { id: string; name: string; isNew: boolean };
  /** What it did to a campaign that was there already. */
  change?: Change;
}

/** What a campaign is called when it is made to hold a file's characters. */
export const campaignNameFor = (file: string): string =>
  basename(file, extname(file))
    .replace(/\.woundkeeper$/, '')
    .trim()
    .slice(0, 190) || 'Imported party';

/**
 * Writes an import in one transaction. `into` is the campaign that characters and encounters join,
 * or a name for a new one. If this throws, a table that was given must be loaded again.
 */
export function deliver(
  db: Database,
  order: Order,
  into: Table | string,
  addToLibrary: (blocks: StatBlock[]) => void,
): Receipt {
  const { whole, adopt } = order;
  const create = (campaign: Campaign, log?: LogStep[]) =>
    new Table(db, insertCampaign(db, campaign, log));
  const about = ({ id, campaign }: Table) => ({ id, name: campaign.name, isNew: true });
  return db.transaction((): Receipt => {
    if (order.library.length) addToLibrary(order.library);
    if (whole) return { campaign: about(create(whole.campaign, whole.log)) };
    if (!adopt) return {};
    if (typeof into !== 'string')
      return { campaign: { ...about(into), isNew: false }, change: into.run(adopt) };
    const table = create(newCampaign(into));
    table.run(adopt);
    return { campaign: about(table) };
  })();
}

export function receiptText({ summary, whole }: Order, { campaign }: Receipt): string {
  if (!campaign) return `Imported ${summary} into the library.`;
  if (whole)
    return `Imported ${summary.replace('a campaign', () => `the campaign “${campaign.name}”`)}.`;
  return `Imported ${summary} into ${campaign.isNew ? 'the new campaign ' : ''}“${campaign.name}”.`;
}
