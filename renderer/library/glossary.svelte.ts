import type { Glossary, Spell } from '@shared/ipc/library';
import { ordinal, capital } from '@shared/words';
import { ask } from '../bridge';
import { spellKey } from './stat-block/terms';

/** The SRD's spells and conditions, fetched when first wanted. Reading it is reactive. */
class LoadedGlossary {
  #entries = $state.raw<Glossary>({ spells: [], conditions: [] });
  #loading: Promise<void> | undefined;
  #idle: number | undefined;

  readonly spells = $derived(this.#entries.spells);
  readonly conditions = $derived(this.#entries.conditions);
  readonly spellsByKey = $derived(new Map(this.spells.map((s) => [spellKey(s.name), s])));

  load(): Promise<void> {
    return (this.#loading ??= ask('library.glossary').then((reply) => {
      if (reply.ok) this.#entries = reply.value;
      else this.#loading = undefined;
    }));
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
