import type { Place } from '@shared/schema/injury';
import type { Location } from '@shared/schema/rules';
import type { Row } from '../line.svelte';
import { plainly, readPlace, requireRows } from './tokens';

export interface TypedUse {
  /** The start of a word in the feature's name. */
  query: string;
  calledShot?: Place;
  edge?: 'advantage' | 'disadvantage';
  targetIds: string[];
}

/** Reads what follows the comma of `,bite c`, `,fire abd`, `,claw c + @h`. */
export function readUse(
  text: string,
  rows: Row[],
  locations: Location[],
  names: string[] = [],
): TypedUse {
  const [, query = '', rest = ''] = /^([^\s@+]*)(.*)$/.exec(text.toLowerCase()) ?? [];
  const use: TypedUse = { query, targetIds: [] };
  for (const [word] of plainly(rest).matchAll(/[+-]|@[a-z]*|[^\s@+-]+/g)) {
    const longer = `${use.query} ${word}`;
    if (word.length > 2 && names.some((name) => name.toLowerCase().includes(longer)))
      use.query = longer;
    else if (word === '+' || word === '-') use.edge = word === '+' ? 'advantage' : 'disadvantage';
    else if (word.startsWith('@')) use.calledShot = readPlace(word.slice(1), locations);
    else use.targetIds = [...new Set([...use.targetIds, ...requireRows(word, rows)])];
  }
  return use;
}
