import type { Lasting } from '@shared/schema/condition';
import { conditionNames } from '@shared/vocabulary';
import type { Row } from './line.svelte';
import { readSave, requireRows, rowsNamed } from './tokens';

/** The last two are kept apart from conditions, but are given in the same way. */
export const givableNames = [...conditionNames, 'concentrating', 'exhaustion'];

export interface TypedCondition {
  /** As typed: the start of a known name, or a name of the DM's own. */
  name: string;
  lasts?: Lasting;
  sustained?: boolean;
  targetIds: string[];
}

/** Reads what follows the dot of `.po3`, `.prone bc`, `.stun con13`, `.Hunter’s mark >c *`. */
export function readCondition(text: string, rows: Row[]): TypedCondition {
  const condition: TypedCondition = { name: '', targetIds: [] };
  const [, first = '', rest = ''] = /^\s*([^\s\d<>*]*)(.*)$/.exec(text) ?? [];
  condition.name = first;
  let naming = true;
  for (const [token] of rest.matchAll(/\d+|\*|[<>][^\s<>*]*|[^\s<>*]+/g)) {
    const word = token.toLowerCase();
    const save = readSave(word);
    if (/^\d/.test(word)) condition.lasts = { until: 'rounds', rounds: Math.max(1, Number(word)) };
    else if (word === '*') condition.sustained = true;
    else if (save) condition.lasts = { until: 'save', ...save };
    else if (/^[<>]/.test(word)) {
      const whose = word.length > 1 ? requireRows(word.slice(1), rows)[0] : undefined;
      condition.lasts = { until: 'turn', whose, edge: word[0] === '<' ? 'start' : 'end' };
    } else if (naming && !rowsNamed(word, rows)) {
      condition.name += ` ${token}`;
      continue;
    } else condition.targetIds = [...new Set([...condition.targetIds, ...requireRows(word, rows)])];
    naming = false;
  }
  return condition;
}
