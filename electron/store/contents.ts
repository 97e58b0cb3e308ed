import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { Campaign } from '@shared/schema/campaign';
import { LogStep } from '@shared/schema/log';
import { StatBlock } from '@shared/schema/stat-block';
import { upgradeCampaign, upgradeStatBlock } from '@shared/upgrades/upgrade';
import { writeCampaign } from './campaigns';
import type { StoredCampaign } from './campaigns';
import { commitsTotal } from './commit';
import { StoreFault } from './faults';
import { LibraryStore } from './library';
import type { Entry } from './library';
import { campaignOf } from './records';
import { addToTotal } from './rows';
import type { Rows } from './rows';

/** All that a database holds, as an upgrade or a repair carries it into new rows. */
export interface Contents {
  campaigns: StoredCampaign[];
  library: Entry[];
}

/** Whether it has the schema's shape. A limit that an older release did not keep is not damage. */
export const hasShape = (schema: v.GenericSchema, value: unknown): boolean =>
  !v.safeParse(schema, value).issues?.some(({ kind }) => kind === 'schema');

/** Reads any format, because later ones only add columns. Undo steps are left behind. */
export function readUnchecked(db: Database): Contents {
  const rows = <T extends keyof Rows>(table: T, clause: string, ...values: unknown[]) =>
    db.prepare<unknown[], Rows[T]>(`SELECT * FROM ${table} ${clause}`).raw().all(values);
  return {
    campaigns: rows('campaigns', 'ORDER BY rowid').map(([id, step, playedAt, deletedAt]) => ({
      ...{ id, step, playedAt, deletedAt, steps: [] },
      campaign: campaignOf(rows('records', 'WHERE campaign_id = ? ORDER BY rowid', id)),
      log: rows('log', 'WHERE campaign_id = ? ORDER BY step', id).map((row) => JSON.parse(row[2])),
    })),
    library: rows('library', 'ORDER BY rowid').map(([id, json, , deletedAt]) => ({
      id,
      stats: JSON.parse(json),
      deletedAt,
    })),
  };
}

/** Undo ends here, because its patches describe the old shape. Throws unless the result is valid. */
export function upgradeContents(old: Contents, format: number): Contents {
  const campaigns = old.campaigns.map((stored) => {
    const log = stored.log.filter(({ step }) => !(step > stored.step));
    return { ...stored, ...upgradeCampaign({ campaign: stored.campaign, log }, format), steps: [] };
  });
  const library = old.library.map((entry) => ({
    ...entry,
    stats: upgradeStatBlock(entry.stats, format),
  }));
  const isValid =
    campaigns.every(
      ({ campaign, log }) => hasShape(Campaign, campaign) && hasShape(v.array(LogStep), log),
    ) && library.every(({ stats }) => hasShape(StatBlock, stats));
  if (!isValid) throw new StoreFault('damaged');
  return { campaigns, library };
}

/** Replaces every row. Call it within a transaction. */
export function writeContents(db: Database, { campaigns, library }: Contents): void {
  for (const table of ['records', 'steps', 'log', 'campaigns', 'library', 'totals'])
    db.exec(`DELETE FROM ${table}`);
  addToTotal(db, commitsTotal, 0);
  for (const stored of campaigns) writeCampaign(db, stored);
  new LibraryStore(db).saveAll(library);
}
