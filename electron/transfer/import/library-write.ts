import type { Database } from 'better-sqlite3';
import { alike } from '@shared/patch';
import type { StatBlock } from '@shared/schema/stat-block';
import { commit } from '../../store/commit';
import { LibraryStore } from '../../store/library';
import type { Entry } from '../../store/library';
import { inSlices } from './long-write';

/** Writes an import's stat blocks a few at a time, so that no window waits, and can take them back. */
export class LibraryWrite {
  readonly #database: () => Database;
  readonly #written: (Entry & { before: StatBlock | undefined })[] = [];

  /** The connection may be another from one slice to the next. */
  constructor(database: () => Database) {
    this.#database = database;
  }

  save(entries: Entry[]): Promise<void> {
    return inSlices(entries, (some) => {
      const store = new LibraryStore(this.#database());
      const written = some.map((entry) => ({ ...entry, before: store.get(entry.id) }));
      store.saveAll(some);
      this.#written.push(...written);
    });
  }

  /** Removes what was added and restores what was updated, but spares what was edited since. */
  async takeBack(): Promise<{ restored: Entry[]; removed: string[]; spared: number }> {
    const result = { restored: [] as Entry[], removed: [] as string[], spared: 0 };
    await inSlices(this.#written, (some) => {
      const db = this.#database();
      const store = new LibraryStore(db);
      const present = some.flatMap((entry) => {
        const now = store.get(entry.id);
        return now ? { ...entry, edited: !alike(now, entry.stats) } : [];
      });
      const unedited = present.filter(({ edited }) => !edited);
      const restored = unedited.flatMap(({ id, before }) => (before ? { id, stats: before } : []));
      const removed = unedited.flatMap(({ id, before }) => (before ? [] : id));
      commit(db, () => {
        store.saveAll(restored);
        store.removeAll(removed);
      });
      result.restored.push(...restored);
      result.removed.push(...removed);
      result.spared += present.length - unedited.length;
    });
    return result;
  }
}
