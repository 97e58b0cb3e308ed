import { Refusal } from '@shared/refusal';
import type { Campaign } from '@shared/schema/campaign';
import { findCampaign, loadCampaign } from '../store/campaigns';
import { withReader } from '../store/read-only';

export const campaignNamed = (name: string): Promise<Campaign> =>
  withReader((db) => {
    if (!db) throw new Refusal(`There is no campaign named “${name}”: nothing has been saved yet.`);
    return loadCampaign(db, findCampaign(db, name).id).campaign;
  });
