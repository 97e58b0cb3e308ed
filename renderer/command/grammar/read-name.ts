import { effectKey } from '@shared/rules/effects/named';
import { isSrdCondition } from '@shared/tables/conditions';
import type { Row } from '../line.svelte';
import { inLatin } from './latin';
import { plainly, rowsNamed } from './tokens';

const wordsOf = (text: string) =>
  effectKey(text)
    .replaceAll("'", '')
    .match(/[\p{L}\d]+/gu) ?? [];

const small = ['of', 'from', 'and', 'the', 'without'];

/** Rows are typed in the order of the alphabet, and few words are spelt so. */
function looksLikeRows(typed: string, rows: Row[]): boolean {
  const word = inLatin(typed);
  return (
    !!rowsNamed(word, rows) &&
    (word.length <= 2 ||
      /\d/.test(word) ||
      [...word].every((letter, at) => letter > (word[at - 1] ?? '')))
  );
}

const isOfSave = (word: string) => /^(dc|str|dex|con|int|wis|cha)$/i.test(inLatin(word));

/** How many of the typed words begin those of a name, and whether they spell all of it. */
function match(typed: string[], name: string, rows: Row[]): { count: number; whole: boolean } {
  const words = wordsOf(name);
  let [count, at, whole] = [0, 0, true];
  for (const pieces of typed.map(wordsOf)) {
    const [piece = ''] = pieces;
    while (count > 0 && small.includes(words[at] ?? '') && words[at] !== piece) at++;
    const fits = pieces.length > 0 && pieces.every((each, n) => words[at + n]?.startsWith(each));
    const spelt = pieces.every((each, n) => words[at + n] === each);
    if (!fits || (count > 0 && !spelt && (piece.length < 2 || looksLikeRows(piece, rows)))) break;
    whole &&= spelt;
    count++;
    at += pieces.length;
  }
  return { count, whole: whole && at === words.length };
}

/** The names that a line's first words begin, the best first, and what follows those words. */
function matchNames(line: string, names: string[], rows: Row[]) {
  const [, head = '', tail = ''] = /^\s*([^\d<>*@+?]*)(.*)$/.exec(line) ?? [];
  // A word that runs into a number, such as dex15, belongs to what follows.
  const [, spaced = head, glued = ''] = (/^\d/.test(tail) && /^(\S.*\s)(\S+)$/.exec(head)) || [];
  const typed = spaced.split(/\s+/).filter(Boolean);
  const matches = names.map((each) => ({ each, ...match(typed, each, rows) }));
  const count = matches.reduce((most, each) => Math.max(most, each.count), 0);
  const best = matches.filter((each) => count > 0 && each.count === count);
  return {
    found: best.sort((a, b) => Number(b.whole) - Number(a.whole)).map(({ each }) => each),
    typed,
    count,
    restAfter: (taken: number) => `${typed.slice(taken).join(' ')} ${glued}${tail}`,
  };
}

/** The known name that a line starts with, or else the DM's own words up to the first rows. */
export function readName(
  line: string,
  names: string[],
  rows: Row[],
  optional = false,
): { name: string; rest: string } {
  const { found, typed, count, restAfter } = matchNames(line, names, rows);
  const latin = inLatin(line);
  if (count === 0 && latin !== line && matchNames(latin, names, rows).count > 0)
    return readName(latin, names, rows, optional);
  const isRows = (word: string) =>
    looksLikeRows(word.toLowerCase(), rows) || !plainly(` ${word}`).trim();
  if (optional && (!typed[0] || isRows(typed[0]))) return { name: '', rest: line };
  const [known] = found;
  const next = typed[count]?.toLowerCase();
  const endsThere = !next || isRows(next) || !!rowsNamed(inLatin(next), rows) || isOfSave(next);
  if (known && (endsThere || isSrdCondition(known))) return { name: known, rest: restAfter(count) };
  // A short word such as "of" belongs to the name when more of the name follows.
  const length = Math.max(1, typed.findLastIndex((word) => !isRows(word) && !isOfSave(word)) + 1);
  return { name: typed.slice(0, length).join(' '), rest: restAfter(length) };
}
