import { randomUUID } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { StatBlock } from '@shared/schema/stat-block';

export interface Entry {
  id: string;
  stats: StatBlock;
}

export const newEntry = (stats: StatBlock): Entry => ({ id: `own.${randomUUID()}`, stats });

/** An entry with the text that is stored for it, which can be made ahead of a long write. */
export type Packed = Entry & { json: string };

export const pack = (entry: Entry): Packed => ({ ...entry, json: JSON.stringify(entry.stats) });

/** The DM's own stat blocks, which every campaign shares. */
export class LibraryStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Each stat block less its features and notes, which are most of its size. */
  outlines(): Entry[] {
    return this.#database
      .prepare<[], { id: string; stats: string }>(
        `SELECT id, json_set(stats, '$.features', json('[]'), '$.notes', '') AS stats FROM library`,
      )
      .all()
      .map(({ id, stats }) => ({ id, stats: JSON.parse(stats) }));
  }

  get(id: string): StatBlock | undefined {
    const row = this.#database
      .prepare<[string], { stats: string }>('SELECT stats FROM library WHERE id = ?')
      .get(id);
    return row && JSON.parse(row.stats);
  }

  saveAll(entries: Entry[]): void {
    this.savePacked(entries.map(pack));
  }

  savePacked(entries: Packed[]): void {
    const save = this.#database.prepare('REPLACE INTO library (id, stats) VALUES (?, ?)');
    this.#database.transaction(() => {
      for (const { id, json } of entries) save.run(id, json);
    })();
  }

  removeAll(ids: string[]): void {
    this.#database
      .prepare('DELETE FROM library WHERE id IN (SELECT value FROM json_each(?))')
      .run(JSON.stringify(ids));
  }
}
