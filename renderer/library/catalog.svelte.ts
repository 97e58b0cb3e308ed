import type { Listing } from '@shared/ipc/library';
import { isSrd } from '@shared/srd';
import type { StatBlock } from '@shared/schema/stat-block';
import { ask, listen } from '../bridge';
import { fits, type Filters } from './browse/filters';
import { NameIndex } from './browse/name-index';

/** Every stat block that the DM can add: the SRD's and their own. Reading it is reactive. */
class Catalog {
  #index = $state.raw(new NameIndex<Listing>([]));
  #loading: Promise<void> | undefined;
  loaded = $state(false);

  constructor() {
    // Fetched once start-up is over. A failure shows when a screen asks again.
    setTimeout(() => requestIdleCallback(() => this.load().catch(() => {})), 500);
    listen('library.changed', ({ saved, removed }) => {
      const stale = new Set([...removed, ...saved.map(({ id }) => id)]);
      if (this.loaded) this.#fill([...saved, ...this.all.filter(({ id }) => !stale.has(id))]);
    });
  }

  /** In alphabetical order. */
  get all(): Listing[] {
    return this.#index.all;
  }

  load(): Promise<void> {
    return (this.#loading ??= ask('library.list').then((reply) => {
      if (!reply.ok) {
        this.#loading = undefined;
        throw new Error(reply.message);
      }
      this.#fill(reply.value);
      this.loaded = true;
    }));
  }

  search(query: string, { limit, filters }: { limit?: number; filters?: Filters } = {}): Listing[] {
    return this.#index.search(query, limit, filters && ((listing) => fits(listing, filters)));
  }

  async stats(id: string): Promise<StatBlock> {
    const reply = await ask('library.get', id);
    if (!reply.ok) throw new Error(reply.message);
    return reply.value;
  }

  /** Of two with one name, the DM's own comes first. */
  #fill(listings: Listing[]): void {
    this.#index = new NameIndex(listings.sort((a, b) => Number(isSrd(a.id)) - Number(isSrd(b.id))));
    this.#prepareWhenIdle();
  }

  /** Thousands of names take too long to index at once. */
  #prepareWhenIdle(): void {
    requestIdleCallback((idle) => {
      const stopAt = performance.now() + Math.min(idle.timeRemaining(), 4);
      if (!this.#index.prepare(() => performance.now() < stopAt)) this.#prepareWhenIdle();
    });
  }
}

export const catalog = new Catalog();
