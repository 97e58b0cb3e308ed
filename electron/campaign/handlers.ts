import { newCampaign } from '../engine/campaign/campaign';
import { handle } from '../shell/ipc';
import { insertCampaign, listCampaigns, loadCampaign, markDeleted } from '../store/campaigns';
import { database } from '../store/connection';
import { readLog } from '../store/journal';
import { changeTable, currentTable, openCampaign, requireTable, snapshotJson } from './current';

export function serveTable(): void {
  handle({
    'table.load': () => snapshotJson(),
    'table.run': (command) => changeTable((table) => table.run(command)),
    'table.amend': (hit) => changeTable((table) => table.amend(hit)),
    'table.beforeHit': () => requireTable().beforeHit(),
    'table.undo': () => changeTable((table) => table.undo()),
    'table.redo': () => changeTable((table) => table.redo()),
    'table.log': ({ before }) => requireTable().log(before),

    'campaigns.list': () => listCampaigns(database()),
    'campaigns.open': ({ campaignId }) => openCampaign(campaignId),
    'campaigns.create': ({ name }) =>
      openCampaign(insertCampaign(database(), newCampaign(name.trim()))),
    'campaigns.createSample': async () => {
      const { sampleCampaign } = await import('../sample/sample-campaign');
      openCampaign(insertCampaign(database(), sampleCampaign()));
    },
    'campaigns.duplicate': ({ campaignId }) => {
      const db = database();
      const { campaign, step } = loadCampaign(db, campaignId);
      openCampaign(insertCampaign(db, campaign, readLog(db, campaignId, step)));
    },
    'campaigns.delete': ({ campaignId }) => {
      markDeleted(database(), campaignId, true);
      if (currentTable()?.id === campaignId) openCampaign();
    },
    'campaigns.undelete': ({ campaignId }) => {
      markDeleted(database(), campaignId, false);
      openCampaign(campaignId);
    },
  });
}
