import { effectKey } from '@shared/rules/effects/named';
import type { Place } from '@shared/schema/injury';
import type { Location } from '@shared/schema/rules';
import type { Row } from '../line.svelte';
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
  const use: TypedUse = { query, targetIds: [] };
  const words = plainly(rest).match(/[+-]|@\d|@[a-z]*|[^\s@+,-]+/g) ?? [];
  const isName = (more: string[]) => {
    const key = effectKey([query, ...more].join(' '));
    return (
      more.every((word) => /^\p{L}/u.test(word)) &&
      names.some((name) => effectKey(name).includes(key))
    );
  };
  // A letter or two at the name's end are rows, where they can be.
  const named =
    1 +
    words.findLastIndex(
      (word, at) => (word.length > 2 || !rowsNamed(word, rows)) && isName(words.slice(0, at + 1)),
    );
  use.query = [query, ...words.slice(0, named)].join(' ');
  for (const word of words.slice(named)) {
    if (word === '+' || word === '-') use.edge = word === '+' ? 'advantage' : 'disadvantage';
    else if (/^@\d/.test(word)) use.slot = Number(word.slice(1));
    else if (word.startsWith('@')) use.calledShot = readPlace(word.slice(1), locations);
    else use.targetIds.push(...targetsIn(word, rows));
  }
  return use;
}
