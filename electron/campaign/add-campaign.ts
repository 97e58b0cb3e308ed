import type { Database } from 'better-sqlite3';
import type { Campaign } from '@shared/schema/campaign';
import type { LogStep } from '@shared/schema/log';
import { play } from '../engine/core/play';
import { insertCampaign, unusedName } from '../store/campaigns';
import { fairDice } from './open-campaign';

/** Stores a new campaign under the wanted name, numbered if that is taken. Returns its id. */
export function addCampaign(
  db: Database,
  campaign: Campaign,
  { log, name: wanted = campaign.name }: { log?: LogStep[] | undefined; name?: string } = {},
): string {
  const name = unusedName(db, wanted);
  if (name === campaign.name) return insertCampaign(db, campaign, log);
  const { serial } = campaign;
  const renamed = play(campaign, { type: 'renameCampaign', name }, fairDice, { serial });
  return insertCampaign(db, renamed.campaign, log);
}
