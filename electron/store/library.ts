import { randomUUID } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { DeletedStatBlock } from '@shared/ipc/library';
import type { StatBlock } from '@shared/schema/stat-block';
import { commit } from './commit';
import { damageIn } from './faults';
import { deleteRows, putRows, readAll, readRows, readTotal } from './rows';
import type { Rows } from './rows';
import { sql } from './sql';

export interface Entry {
  id: string;
  stats: StatBlock;
  /** A deleted stat block is kept, so that it can be brought back. */
  deletedAt?: number | null | undefined;
}

export const newEntry = (stats: StatBlock): Entry => ({ id: `own.${randomUUID()}`, stats });

const entryOf = ([id, json]: Rows['library']): Entry => ({ id, stats: JSON.parse(json) });
const isLive = ([, , , deletedAt]: Rows['library']) => deletedAt === null;

/** The DM's own stat blocks, which every campaign shares. Only `deleted` shows deleted ones. */
export class LibraryStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  #row(id: string): Rows['library'] | undefined {
    return readRows(this.#db, 'library', 'WHERE id = ?', id)[0];
  }

  /** In the order that they were added. */
  all(): Entry[] {
    return readAll(this.#db, 'library').filter(isLive).map(entryOf);
  }

  /**
   * Each stat block less its features and notes, which are most of its size. This is for lists: it
   * notices a missing row, and a row's own checksum is compared when the whole of it is read.
   */
  outlines(): Entry[] {
    const db = this.#db;
    return db.transaction(() => {
      const rows = sql<{ id: string; stats: string; deletedAt: number | null; sum: number }>(
        db,
        `SELECT id, json_set(stats, '$.features', json('[]'), '$.notes', '') AS stats,
           deleted_at AS deletedAt, sum FROM library`,
      ).all();
      if (rows.reduce((total, { sum }) => total + sum, 0) !== readTotal(db, 'library'))
        throw damageIn(db);
      return rows.flatMap(({ id, stats, deletedAt }) =>
        deletedAt === null ? { id, stats: JSON.parse(stats) } : [],
      );
    })();
  }

  /** The last deleted first. */
  deleted(): DeletedStatBlock[] {
    const clause = 'WHERE deleted_at IS NOT NULL ORDER BY deleted_at DESC';
    return readRows(this.#db, 'library', clause).map(([id, , name, deletedAt]) => ({
      id,
      name,
      deletedAt: deletedAt ?? 0,
    }));
  }

  get(id: string): StatBlock | undefined {
    const row = this.#row(id);
    return row && isLive(row) ? entryOf(row).stats : undefined;
  }

  saveAll(entries: Entry[]): void {
    const rows = entries.map(({ id, stats, deletedAt = null }): Rows['library'] => [
      id,
      JSON.stringify(stats),
      stats.name.toWellFormed(),
      deletedAt,
    ]);
    commit(this.#db, () => putRows(this.#db, 'library', rows));
  }

  /** Returns the stat block, if there is one. */
  markDeleted(id: string, deleted: boolean): StatBlock | undefined {
    const row = this.#row(id);
    if (!row) return undefined;
    const { stats } = entryOf(row);
    this.saveAll([{ id, stats, deletedAt: deleted ? Date.now() : null }]);
    return stats;
  }

  /** For good. Only an import that is undone goes this way, since its file still has them. */
  removeAll(ids: string[]): void {
    const among = 'id IN (SELECT value FROM json_each(?))';
    commit(this.#db, () => deleteRows(this.#db, 'library', among, JSON.stringify(ids)));
  }
}
