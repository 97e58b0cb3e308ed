import { newCampaign } from '../engine/campaign/campaign';
import { handle, send } from '../shell/ipc';
import {
  listCampaigns,
  loadCampaign,
  markDeleted,
  markPlayed,
  unusedName,
} from '../store/campaigns';
import { database } from '../store/connection';
import { readLog } from '../store/journal';
import { addCampaign } from './add-campaign';
import {
  changeCampaign,
  currentCampaign,
  openCampaign,
  requireCampaign,
  snapshotJson,
} from './current';

export function serveCampaigns(): void {
  handle({
    'campaign.load': () => snapshotJson(),
    'campaign.run': (command) => void changeCampaign((current) => current.run(command)),
    'campaign.amend': (amendment) => changeCampaign((current) => current.amend(amendment)).remarks,
    'campaign.hitToAmend': ({ hitId }) => requireCampaign().hitToAmend(hitId),
    'campaign.undo': () => void changeCampaign((current) => current.undo()),
    'campaign.redo': () => void changeCampaign((current) => current.redo()),
    'campaign.log': ({ before }) => requireCampaign().log(before),

    'campaigns.list': () => listCampaigns(database()),
    'campaigns.open': ({ campaignId }) => openCampaign(campaignId),
    'campaigns.create': ({ name }) =>
      openCampaign(addCampaign(database(), newCampaign(name.trim()))),
    'campaigns.createSample': async () => {
      const { sampleCampaign } = await import('../sample/sample-campaign');
      openCampaign(addCampaign(database(), sampleCampaign()));
    },
    'campaigns.duplicate': ({ campaignId }) => {
      const db = database();
      const { campaign, step } = loadCampaign(db, campaignId);
      const name = unusedName(db, campaign.name);
      const id = addCampaign(db, campaign, { log: readLog(db, campaignId, step), name });
      markPlayed(db, requireCampaign().id);
      send('dm', 'campaigns.changed', null);
      return { id, name };
    },
    'campaigns.delete': ({ campaignId }) => {
      markDeleted(database(), campaignId, true);
      if (currentCampaign()?.id === campaignId) openCampaign();
      send('dm', 'campaigns.changed', null);
    },
    'campaigns.undelete': ({ campaignId, open = true }) => {
      markDeleted(database(), campaignId, false);
      if (open) openCampaign(campaignId);
      send('dm', 'campaigns.changed', null);
    },
  });
}
