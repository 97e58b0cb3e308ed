import { effectKey } from '@shared/rules/effects/named';
import type { Place } from '@shared/schema/injury';
import type { Location } from '@shared/schema/rules';
import type { Row } from '../line.svelte';
import { inLatin } from './latin';
import { plainly, readPlace, requireRows, rowsNamed } from './tokens';

export interface TypedUse {
  /** The start of a word in the feature's name. */
  query: string;
  calledShot?: Place;
  edge?: 'advantage' | 'disadvantage';
  slot?: number;
  targetIds: string[];
}

/** A letter may be doubled, for two attacks at one row: "eef". */
function targetsIn(word: string, rows: Row[]): string[] {
  const letters = word.match(/[a-z]\d*|[^]/g) ?? [];
  const inOrder = letters.every((letter, at) => letter >= (letters[at - 1] ?? ''));
  return inOrder ? letters.flatMap((letter) => requireRows(letter, rows)) : requireRows(word, rows);
}

/** Reads what follows the comma of `,bite c`, `,fire abd`, `,claw c + @h`, `,fireball abc @4`. */
export function readUse(
  text: string,
  rows: Row[],
  locations: Location[],
  names: string[] = [],
): TypedUse {
  const [, query = '', rest = ''] = /^([^\s@+]*)(.*)$/.exec(text.toLowerCase()) ?? [];
  const isKnown = (word: string) => names.some((name) => effectKey(name).includes(effectKey(word)));
  if (inLatin(query) !== query && !isKnown(query))
    return readUse(inLatin(text), rows, locations, names);
  const use: TypedUse = { query, targetIds: [] };
  const words = plainly(rest).match(/[+-]|@\d|@\p{L}*|[^\s@+,-]+/gu) ?? [];
  const isName = (more: string[]) =>
    more.every((word) => /^\p{L}/u.test(word)) && isKnown([query, ...more].join(' '));
  // A letter or two at the name's end are rows, where they can be.
  const named =
    1 +
    words.findLastIndex(
      (word, at) =>
        (word.length > 2 || !rowsNamed(inLatin(word), rows)) && isName(words.slice(0, at + 1)),
    );
  use.query = [query, ...words.slice(0, named)].join(' ');
  for (const word of words.slice(named).map(inLatin)) {
    if (word === '+' || word === '-') use.edge = word === '+' ? 'advantage' : 'disadvantage';
    else if (/^@\d/.test(word)) use.slot = Number(word.slice(1));
    else if (word.startsWith('@')) use.calledShot = readPlace(word.slice(1), locations);
    else use.targetIds.push(...targetsIn(word, rows));
  }
  return use;
}
