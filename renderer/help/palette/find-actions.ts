import { alsoCalled, fillerWords, graveVerbs } from './vocabulary';

interface Findable {
  label: string;
  group: string;
  words?: string;
}

const wordsIn = (text = '') =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|['’]/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const singular = (word: string) => word.replace(/(?<=...)ies$/, 'y').replace(/(?<=..[^s])s$/, '');

const synonyms = new Map(
  Object.entries(alsoCalled).map(([word, others]) => [singular(word), wordsIn(others)]),
);
const synonymsOf = (word: string) => synonyms.get(singular(word)) ?? [];

/** 0 for one of the words, 1 for the start of one, and Infinity for neither. */
function gap(typed: string, words: string[]): number {
  if (words.some((word) => singular(word) === singular(typed))) return 0;
  return words.some((word) => word.startsWith(typed)) ? 1 : Infinity;
}

function hasInOrder(text: string, letters: string): boolean {
  let at = 0;
  return [...letters].every((letter) => (at = text.indexOf(letter, at) + 1) > 0);
}

/** From here on, a misfit is a guess. */
const far = 1000;
const byGroup = 10;

/** Lower is better, and Infinity is no match. */
function misfit(typed: string[], action: Findable): number {
  const label = wordsIn(action.label);
  const [verb = ''] = label;
  const initials = label.map((word) => word[0]).join('');
  const isLoose = (word: string) =>
    initials.startsWith(word) ||
    label.some((each) => each.includes(word) || (each[0] === word[0] && hasInOrder(each, word)));
  const each = typed.map((word) =>
    Math.min(
      gap(word, [verb]),
      gap(word, label) + 0.5,
      gap(word, wordsIn(action.words)) + 0.25,
      gap(word, label.flatMap(synonymsOf)) + 2,
      gap(word, wordsIn(action.group)) + byGroup,
      isLoose(word) ? far : Infinity,
    ),
  );
  const grave = graveVerbs.has(verb);
  const namesVerb = (word: string) =>
    word.length > 2 && gap(word, [verb, ...synonymsOf(verb)]) <= 1;
  // "End" alone is no way to ask for the next turn.
  const onlyGrave = typed.every((word) => graveVerbs.has(word));
  const asked = grave
    ? typed.some(namesVerb) && (typed.length > 1 || label.length === 1)
    : !onlyGrave && each.some((one) => one < byGroup);
  return each.reduce((sum, one) => sum + one, asked ? 0 : far);
}

/**
 * Best first. Words may come in any order or cut short. Only a `near` action was asked for; the
 * `guesses` have the letters somewhere, or would take something away unasked.
 */
export function findActions<A extends Findable>(actions: A[], query: string) {
  const all = wordsIn(query);
  const meant = all.filter((word) => !fillerWords.has(word));
  const typed = meant.length ? meant : all;
  if (typed.length === 0) return { near: [], guesses: query.trim() ? [] : actions };
  const ranked = actions
    .map((action) => ({ action, rank: misfit(typed, action) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank || a.action.label.length - b.action.label.length);
  return {
    near: ranked.filter(({ rank }) => rank < far).map(({ action }) => action),
    guesses: ranked.filter(({ rank }) => rank >= far).map(({ action }) => action),
  };
}
