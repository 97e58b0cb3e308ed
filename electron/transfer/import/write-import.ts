import { basename, extname } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Change } from '@shared/ipc/campaign';
import type { Campaign } from '@shared/schema/campaign';
import type { LogStep } from '@shared/schema/log';
import { newCampaign } from '../../engine/campaign/campaign';
import { insertCampaign, unusedName } from '../../store/campaigns';
import { commit } from '../../store/commit';
import { LibraryStore } from '../../store/library';
import { OpenCampaign } from '../../campaign/open-campaign';
import type { ImportPlan } from './plan';

export interface ImportResult {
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
 * or a name for a new one. If this throws, an open campaign that was given must be loaded again.
 */
export function writeImport(
  db: Database,
  plan: ImportPlan,
  into: OpenCampaign | string,
): ImportResult {
  const { whole, command } = plan;
  const create = (campaign: Campaign, log?: LogStep[]) => {
    const name = unusedName(db, campaign.name);
    return { id: insertCampaign(db, { ...campaign, name }, log), name, isNew: true };
  };
  return commit(db, (): ImportResult => {
    if (plan.library.length) new LibraryStore(db).saveAll(plan.library);
    if (whole) return { campaign: create(whole.campaign, whole.log) };
    if (!command) return {};
    if (typeof into !== 'string') {
      const campaign = { id: into.id, name: into.campaign.name, isNew: false };
      return { campaign, change: into.run(command) };
    }
    const campaign = create(newCampaign(into));
    new OpenCampaign(db, campaign.id).run(command);
    return { campaign };
  });
}

export function importResultText(
  { summary, whole }: ImportPlan,
  { campaign }: ImportResult,
): string {
  if (!campaign) return `Imported ${summary} into the library.`;
  if (whole)
    return `Imported ${summary.replace('a campaign', () => `the campaign “${campaign.name}”`)}.`;
  return `Imported ${summary} into ${campaign.isNew ? 'the new campaign ' : ''}“${campaign.name}”.`;
}
