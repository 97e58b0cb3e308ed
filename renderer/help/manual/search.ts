import MiniSearch from 'minisearch';
import { textOf } from '@shared/manual';
import { fillerWords } from '../palette/vocabulary';
import { pages, type Place } from './pages';

export interface Found extends Place {
  title: string;
  excerpt: string;
  /** The words as the section spells them. */
  terms: string[];
}

const sections = pages.flatMap((page) =>
  page.sections.map(({ anchor, title, content }) => ({
    page,
    anchor,
    title,
    text: textOf(content.slice(1), ' ')
      .replace(/\s+/g, ' ')
      .replace(/ ([,.;:)])/g, '$1'),
  })),
);

const index = new MiniSearch({
  fields: ['title', 'pageTitle', 'text'],
  tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
  processTerm: (term) => (fillerWords.has(term.toLowerCase()) ? null : term.toLowerCase()),
});
index.addAll(sections.map((section, id) => ({ ...section, id, pageTitle: section.page.title })));

/** Matches any of the terms as a whole word. They hold only letters and digits. */
export const patternOf = (terms: string[]): RegExp =>
  new RegExp(`(?<![\\p{L}\\p{N}])(${terms.join('|')})(?![\\p{L}\\p{N}])`, 'iu');

function excerptOf(text: string, terms: string[]): string {
  const at = text.search(patternOf(terms));
  const from = at > 30 ? text.lastIndexOf(' ', at - 24) + 1 : 0;
  return (from ? '…' : '') + text.slice(from, from + 140);
}

const mostFound = 30;

/** The sections that hold every word or, failing that, some of them or something like them. */
export function searchManual(query: string): Found[] {
  const phrase = query.trim().toLowerCase();
  const boostDocument = (id: number) =>
    `${sections[id]!.title} ${sections[id]!.text}`.toLowerCase().includes(phrase) ? 3 : 1;
  const options = { prefix: true, boost: { title: 4, pageTitle: 2 }, boostDocument };
  const exact = index.search(query, { ...options, combineWith: 'AND' });
  const results = exact.length ? exact : index.search(query, { ...options, fuzzy: 0.2 });
  return results.slice(0, mostFound).map(({ id, terms }) => {
    const { text, ...section } = sections[id]!;
    return { ...section, terms, excerpt: excerptOf(text, terms) };
  });
}
