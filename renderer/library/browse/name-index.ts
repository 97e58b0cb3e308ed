import uFuzzy from '@leeoniya/ufuzzy';
import { wordsOf } from '@shared/prose/plain';

interface Indexed<T> {
  item: T;
  /** Its words in lower case, each after a space. */
  key: string;
  initials: string;
}

const keyOf = (text: string) =>
  wordsOf(text.normalize('NFD').replace(/\p{M}|['’]/gu, ''))
    .map((word) => ` ${word}`)
    .join('');

/** Every run of three characters, and each word's first letter after its space. */
function fragmentsOf(key: string): Set<string> {
  const fragments = new Set<string>();
  for (let at = 0; at < key.length; at++) {
    if (key[at] === ' ') fragments.add(key.slice(at, at + 2));
    if (at + 3 <= key.length) fragments.add(key.slice(at, at + 3));
  }
  return fragments;
}

const pluralEndings: [RegExp, string][] = [
  [/(?<=\w{3})s$/, ''],
  [/(?<=\w{2}[sxho]|ox)es$/, ''],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
  [/(?<=\w{2})ies$/, 'y'],
  [/men$/, 'man'],
  [/(?<=\w{3})i$/, 'us'],
];

/** What "orcs", "wolves" or "swarms of rats" may be the plural of. */
const singularsOf = (key: string): string[] =>
  pluralEndings.flatMap(([ending, singular]) => {
    const [head = '', ...rest] = key.split(/(?= of )/);
    return ending.test(head) ? head.replace(ending, singular) + rest.join('') : [];
  });

function hasInOrder(key: string, letters: string): boolean {
  let at = 0;
  return [...letters].every((letter) => (at = key.indexOf(letter, at) + 1) > 0);
}

/** Finds things by name. A search reads only the names that share a fragment with the query. */
export class NameIndex<T extends { name: string }> {
  readonly #typos = new uFuzzy({ intraMode: 1, interLft: 2 });
  /** In alphabetical order. */
  readonly all: T[];
  /** Each list is in the order of rank, which is mostly the shortest name first. */
  readonly #lists = new Map<string, Indexed<T>[]>();
  /** Not yet in the lists, the first in rank last. */
  readonly #waiting: T[];

  /** Of names that fit equally well, those for which `isSecond` holds come last. */
  constructor(items: Iterable<T>, isSecond: (item: T) => boolean = () => false) {
    const alphabet = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });
    this.all = [...items].sort((a, b) => alphabet.compare(a.name, b.name));
    const byLength = this.all.toSorted((a, b) => a.name.length - b.name.length);
    this.#waiting = [
      ...byLength.filter((item) => !isSecond(item)),
      ...byLength.filter(isSecond),
    ].reverse();
  }

  /** Indexes names while there is time, and says whether all are done. A search does the rest. */
  prepare(hasTime = () => true): boolean {
    for (let item; hasTime() && (item = this.#waiting.pop());) {
      const key = keyOf(item.name);
      const entry = { item, key, initials: key.replace(/ (.)\S*/gu, '$1') };
      const starts = [2, 3, 4].map((length) => `^${key.slice(0, length)}`);
      for (const fragment of new Set([
        ...fragmentsOf(key),
        ...starts,
        `=${entry.initials}`,
        `#${key}`,
      ])) {
        const list = this.#lists.get(fragment);
        if (list) list.push(entry);
        else this.#lists.set(fragment, [entry]);
      }
    }
    return this.#waiting.length === 0;
  }

  search(query: string, limit = Infinity, keep: (item: T) => boolean = () => true): T[] {
    const found = new Set<T>();
    const key = keyOf(query.slice(0, 60));
    const take = <E>(list: E[], itemOf: (entry: E) => T | false) => {
      for (const entry of list) {
        if (found.size >= limit) return;
        const item = itemOf(entry);
        if (item && keep(item)) found.add(item);
      }
    };
    if (!key) {
      take(this.all, (item) => !query.trim() && item);
      return [...found];
    }

    this.prepare();
    const having = (texts: string[]) =>
      take(this.#rarest(texts), (e) => texts.every((text) => e.key.includes(text)) && e.item);
    for (const form of [key, ...singularsOf(key)]) {
      const words = form.slice(1).split(' ');
      take(this.#list(`#${form}`), (e) => e.item);
      take(this.#list(`^${form.slice(0, 4)}`), (e) => e.key.startsWith(form) && e.item);
      having(words.map((word) => ` ${word}`));
      take(this.#list(`=${form.slice(1)}`), (e) => e.item);
      // Fewer than three letters match only the start of a word.
      having(words.map((word) => (word.length < 3 ? ` ${word}` : word)));
    }
    if (found.size) return [...found];

    const alike = this.#list(key.slice(0, 2));
    const near =
      this.#typos.filter(
        alike.map((e) => e.key),
        key.slice(1),
      ) ?? [];
    take(near, (at) => alike[at]?.item ?? false);
    if (!found.size) take(alike, (e) => hasInOrder(e.key, key) && e.item);
    return [...found];
  }

  #list(fragment: string): Indexed<T>[] {
    return this.#lists.get(fragment) ?? [];
  }

  #rarest(texts: string[]): Indexed<T>[] {
    return texts
      .flatMap((text) => [...fragmentsOf(text)].map((fragment) => this.#list(fragment)))
      .reduce((a, b) => (b.length < a.length ? b : a));
  }
}
