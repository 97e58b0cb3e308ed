import type { Glossary, Spell } from '@shared/ipc/library';
import { ordinal, capital, spellKey } from '@shared/words';
import { ask, listen } from '../bridge';
import { bookChoice } from './books/book-choice.svelte';

/** The campaign's spells and the conditions, fetched when first wanted. Reading it is reactive. */
class LoadedGlossary {
  #entries = $state.raw<Glossary>({ spells: [], conditions: [] });
  #loading: Promise<void> | undefined;
  #idle: number | undefined;

  readonly spells = $derived(this.#entries.spells);
  readonly conditions = $derived(this.#entries.conditions);
  readonly spellsByKey = $derived(new Map(this.spells.map((s) => [spellKey(s.name), s])));

  constructor() {
    listen('books.changed', ({ state }) => state.progress || this.#refresh());
    $effect.root(() => {
      $effect(() => (void bookChoice.value, this.#refresh()));
    });
  }

  load(): Promise<void> {
    if (this.#loading) return this.#loading;
    const loading: Promise<void> = ask('library.glossary', bookChoice.value).then((reply) => {
      if (this.#loading !== loading) return;
      if (reply.ok) this.#entries = reply.value;
      else this.#loading = undefined;
    });
    return (this.#loading = loading);
  }

  #refresh(): void {
    if (!this.#loading) return;
    this.#loading = undefined;
    void this.load();
  }

  /** Loads it once the window has nothing else to do. */
  prefetch(): void {
    if (this.#idle) return;
    this.#idle = requestIdleCallback(() => void this.load(), { timeout: 1000 });
  }

  spell(name: string): Spell | undefined {
    return this.spellsByKey.get(spellKey(name));
  }

  condition(name: string): Glossary['conditions'][number] | undefined {
    return this.conditions.find((entry) => entry.name.toLowerCase() === name.toLowerCase());
  }
}

export const glossary = new LoadedGlossary();

export const spellKind = ({ level, school, ritual }: Spell): string =>
  (level ? `${ordinal(level)}-level ${school}` : `${capital(school)} cantrip`) +
  (ritual ? ' (ritual)' : '');
