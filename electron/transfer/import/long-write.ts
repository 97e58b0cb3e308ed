import { setImmediate as breathe, setTimeout as wait } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import type { StatBlock } from '@shared/schema/stat-block';
import { newEntry, pack, type Packed } from '../../store/library';

// An import is one transaction on the main process. What can be done outside it is.

const slice = 250;
/** Long enough for the window to be answered and to ask for what it needs. */
const redrawMs = 200;

export async function packAhead(blocks: StatBlock[]): Promise<Map<StatBlock, Packed>> {
  const packed = new Map<StatBlock, Packed>();
  for (const stats of blocks) {
    packed.set(stats, pack(newEntry(stats)));
    if (packed.size % slice === 0) await breathe();
  }
  return packed;
}

/** The commit is as durable as ever: only its copying from the WAL into the file waits. */
export function checkpointingLater<T>(db: Database, write: () => T): T {
  const pages = db.pragma('wal_autocheckpoint', { simple: true }) as number;
  db.pragma('wal_autocheckpoint = 0');
  try {
    return write();
  } finally {
    db.pragma(`wal_autocheckpoint = ${pages}`);
    // One that fails loses nothing, and SQLite tries again after the next commit.
    wait(redrawMs)
      .then(() => db.pragma('wal_checkpoint(PASSIVE)'))
      .catch(() => {});
  }
}
