import type { Lasting } from '@shared/schema/condition';
import { conditionNames } from '@shared/vocabulary';
import type { Row } from '../line.svelte';
import { plainly, readSave, requireRows, rowsNamed } from './tokens';

/** The last three are kept apart from conditions, but are given in the same way. */
export const givableNames = [...conditionNames, 'concentrating', 'exhaustion', 'stable'];

export interface TypedCondition {
  /** As typed: the start of a known name, or a name of the DM's own. */
  name: string;
  /** A minus before the name: end it. */
  ending?: boolean;
  lasts?: Lasting;
  sustained?: boolean;
  targetIds: string[];
}

/** Reads what follows the dot of `.po3`, `.prone bc`, `.stun con13`, `.Hunter’s mark >c *`. */
export function readCondition(text: string, rows: Row[], spells: string[] = []): TypedCondition {
  const condition: TypedCondition = { name: '', targetIds: [] };
  const [, minus, first = '', rest = ''] = /^\s*(-?)([^\s\d<>*]*)(.*)$/.exec(text) ?? [];
  condition.name = first;
  if (minus) condition.ending = true;
  const tokens = plainly(rest).match(/\d+|\*|[<>][^\s<>*]*|[^\s<>*]+/g) ?? [];
  const known = givableNames.some(
    (name) => name !== 'concentrating' && name.startsWith(first.toLowerCase()),
  );
  const spellOf = (words: string) => words.replace(/^con\S* /, '').replaceAll('’', "'");

  /** In a big fight most words could be rows, so a name is read as far as it plausibly goes. */
  function continuesName(word: string, next = ''): boolean {
    const longer = spellOf(`${condition.name} ${word}`.toLowerCase());
    if (word.length > 2 && spells.some((spell) => spellOf(spell.toLowerCase()).startsWith(longer)))
      return true;
    return !known && (!rowsNamed(word, rows) || (word.length > 2 && /^[^<>]/.test(next)));
  }

  let naming = true;
  for (const [index, token] of tokens.entries()) {
    const word = token.toLowerCase();
    const save = readSave(word);
    if (/^\d/.test(word)) condition.lasts = { until: 'rounds', rounds: Math.max(1, Number(word)) };
    else if (word === '*') condition.sustained = true;
    else if (save) condition.lasts = { until: 'save', ...save };
    else if (/^[<>]/.test(word)) {
      const whose = word.length > 1 ? requireRows(word.slice(1), rows)[0] : undefined;
      condition.lasts = { until: 'turn', whose, edge: word[0] === '<' ? 'start' : 'end' };
    } else if (naming && continuesName(word, tokens[index + 1])) {
      condition.name += ` ${token}`;
      continue;
    } else condition.targetIds = [...new Set([...condition.targetIds, ...requireRows(word, rows)])];
    naming = false;
  }
  return condition;
}
