import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { Campaign } from '@shared/schema/campaign';
import { upgradeCampaign, upgradeStatBlock } from '@shared/upgrades/upgrade';
import { listCampaigns, loadCampaign } from './campaigns';
import { StoreFault } from './faults';
import { readLog, writeLog } from './journal';
import { LibraryStore } from './library';
import { writeAllRecords } from './records';

/** Rewrites every campaign and stat block in today's shape. */
export function upgradeRows(db: Database, format: number): void {
  for (const { id } of listCampaigns(db)) {
    const old = loadCampaign(db, id);
    const { campaign, log } = upgradeCampaign(
      { campaign: old.campaign, log: readLog(db, id, old.step).reverse() },
      format,
    );
    if (!v.is(Campaign, campaign)) throw new StoreFault('damaged');
    for (const table of ['records', 'log'])
      db.prepare(`DELETE FROM ${table} WHERE campaign_id = ?`).run(id);
    writeAllRecords(db, id, campaign);
    for (const entry of log) writeLog(db, id, entry);
  }
  const rows = db.prepare<[], { id: string; stats: string }>('SELECT * FROM library').all();
  new LibraryStore(db).saveAll(
    rows.map(({ id, stats }) => ({ id, stats: upgradeStatBlock(JSON.parse(stats), format) })),
  );
}
