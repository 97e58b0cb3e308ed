import type { LibraryChange, Listing } from '@shared/ipc/library';
import { bookOf, chosenBooks } from '@shared/rules/books';
import type { StatBlock } from '@shared/schema/stat-block';
import { ask, listen } from '../bridge';
import { bookChoice } from './books/book-choice.svelte';
import { fits, type Filters } from './browse/filters';
import { NameIndex } from './browse/name-index';

/** Of two with one name, the DM's own comes first, then the one of the campaign's edition. */
function indexOf(listings: Listing[]): NameIndex<Listing> {
  const choice = bookChoice.value;
  const byBook = Map.groupBy(listings, ({ id }) => bookOf(id));
  const books = chosenBooks(choice).filter((book) => byBook.has(book));
  const others = books.filter(({ edition }) => edition !== choice.edition);
  const second = new Set(
    others.length < books.length ? others.flatMap((book) => byBook.get(book) ?? []) : [],
  );
  return new NameIndex(
    [undefined, ...books].flatMap((book) => byBook.get(book) ?? []),
    (listing) => second.has(listing),
  );
}

/** Every stat block that the DM can add: their own and the campaign's books'. Reading it is reactive. */
class Catalog {
  #listings = $state.raw<Listing[]>([]);
  readonly #index = $derived(indexOf(this.#listings));
  #loading: Promise<void> | undefined;
  loaded = $state(false);

  constructor() {
    // Fetched once start-up is over. A failure shows when a screen asks again.
    setTimeout(() => requestIdleCallback(() => this.load().catch(() => {})), 500);
    listen('library.changed', (json) => {
      const { saved, removed } = JSON.parse(json) as LibraryChange;
      if (!this.loaded) return;
      if (removed === 'the rest') return void (this.#listings = saved);
      const stale = new Set([...removed, ...saved.map(({ id }) => id)]);
      this.#listings = [...saved, ...this.#listings.filter(({ id }) => !stale.has(id))];
    });
    $effect.root(() => {
      $effect(() => {
        if (this.loaded) this.#prepareWhenIdle(this.#index);
      });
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
      this.#listings = reply.value;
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

  /** Thousands of names take too long to index at once. */
  #prepareWhenIdle(index: NameIndex<Listing>): void {
    requestIdleCallback((idle) => {
      const stopAt = performance.now() + Math.min(idle.timeRemaining(), 4);
      if (index === this.#index && !index.prepare(() => performance.now() < stopAt))
        this.#prepareWhenIdle(index);
    });
  }
}

export const catalog = new Catalog();
