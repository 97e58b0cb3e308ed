import type { Row } from '../line.svelte';
import { amountPattern, plainly, readAmount, requireRows } from './tokens';

export interface TypedHeal {
  amount: number | string | null;
  temporary?: boolean;
  spellLevel?: number;
  targetIds: string[];
}

const opening = new RegExp(String.raw`^\s*(${amountPattern})?(t(?:emp)?)?(.*)$`);

/** Reads what follows the plus of `+8`, `+5t bc`, `+2d8+3 @3 c`. */
export function readHeal(text: string, rows: Row[]): TypedHeal {
  const [, amount, temporary, rest = ''] = opening.exec(plainly(text).toLowerCase()) ?? [];
  const heal: TypedHeal = { amount: amount ? readAmount(amount) : null, targetIds: [] };
  if (temporary) heal.temporary = true;
  for (const [word] of rest.matchAll(/@\d?|[^\s@]+/g)) {
    if (word === 'temp') heal.temporary = true;
    else if (word.startsWith('@')) heal.spellLevel = Number(word.slice(1));
    else heal.targetIds = [...new Set([...heal.targetIds, ...requireRows(word, rows)])];
  }
  return heal;
}
