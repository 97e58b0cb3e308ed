import type { Database } from 'better-sqlite3';
import { Campaign } from '@shared/schema/campaign';

export type Row = Record<string, string | number | null>;

export interface Salvage {
  rows: Row[];
  whole: boolean;
}

const attempt = <T>(work: () => T): T | undefined => {
  try {
    return work();
  } catch {
    return undefined;
  }
};

const parses = (row: Row) => attempt(() => JSON.parse(String(row.json ?? row.stats))) !== undefined;

function readUntilDamage(db: Database, source: string, values: unknown[]): Salvage {
  const rows: Row[] = [];
  const whole = attempt(() => {
    for (const row of db.prepare<unknown[], Row>(source).iterate(...values)) rows.push(row);
    return true;
  });
  return { rows, whole: whole ?? false };
}

/** A scan does not depend on the index. The index steps round other campaigns' damaged pages. */
function rowsOf(db: Database, table: string, campaignId: string): Salvage {
  const read = (how: string) =>
    readUntilDamage(db, `SELECT * FROM ${table} ${how} WHERE campaign_id = ? ORDER BY rowid`, [
      campaignId,
    ]);
  const scanned = read('NOT INDEXED');
  return readable(scanned.whole ? scanned : read(''));
}

function readable({ rows, whole }: Salvage): Salvage {
  const good = rows.filter(parses);
  return { rows: good, whole: whole && good.length === rows.length };
}

const requiredFields = Object.keys(Campaign.entries).filter(
  (field) => !['creatures', 'encounters', 'history'].includes(field),
);

/** Whatever still reads of each campaign. It is `playable` if none of its present state is lost. */
export function* salvageCampaigns(db: Database) {
  for (const row of readUntilDamage(db, 'SELECT * FROM campaigns ORDER BY rowid', []).rows) {
    const id = String(row.id);
    const records = rowsOf(db, 'records', id);
    const named = records.rows.find(({ field }) => field === 'name');
    const has = (wanted: string) => records.rows.some(({ field }) => field === wanted);
    yield {
      id,
      row,
      name: named ? String(JSON.parse(String(named.json))) : 'A campaign whose name is lost',
      playable: records.whole && requiredFields.every(has),
      records,
      steps: rowsOf(db, 'steps', id),
      log: rowsOf(db, 'log', id),
    };
  }
}

export const salvageLibrary = (db: Database): Salvage =>
  readable(readUntilDamage(db, 'SELECT * FROM library ORDER BY rowid', []));
