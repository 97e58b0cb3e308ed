import type { Row } from '../line.svelte';
import { plainly, requireRows, Unreadable } from './tokens';

export interface TypedMiss {
  total: number | undefined;
  crit: boolean;
  targetIds: string[];
}

/** Reads the attack roll that takes the place of a miss: `17`, `14+3`, `14 c`, `!`. */
export function readMiss(text: string, rows: Row[]): TypedMiss {
  const plain = plainly(text.toLowerCase());
  const [, sum, rest = ''] =
    /^\s*(-?\d+(?:[+-]\d+)*)?(.*)$/.exec(plain.replace(/[!*]/g, ' ')) ?? [];
  const total = sum?.split(/(?=[+-])/).reduce((all, term) => all + Number(term), 0);
  if (total && Math.abs(total) > 99) throw new Unreadable('That is too much for an attack roll.');
  const targetIds = (rest.match(/\S+/g) ?? []).flatMap((word) => requireRows(word, rows));
  return { total, crit: /[!*]/.test(plain), targetIds };
}
