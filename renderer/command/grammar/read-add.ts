import type { Arrival } from '@shared/schema/creature';
import { inLatin } from './latin';

export interface TypedAdd {
  query: string;
  count: number;
  /** Given, it makes a new monster of that name in place of a search. */
  maxHp: number | null;
  arrives?: Arrival;
  /** They are summoned, and stay while their summoner concentrates. */
  summoned?: boolean;
}

/** Reads what follows the slash of `/4gob`, `/goblin x4`, `/Bandit chief 40hp`, `/4gob @3`, `/8wolf*`. */
export function readAdd(line: string): TypedAdd {
  const wave = /@(\d{0,4})/.exec(line);
  const text = line.replace(/@\d{0,4}|\*/g, '');
  const hitPoints = /\s(\d{1,6}) ?hp\s*$/i.exec(inLatin(text));
  const rest = hitPoints ? text.slice(0, hitPoints.index) : text;
  const keyed = inLatin(rest);
  const count = /^\s*(\d{1,4})(?:x\s)?/.exec(keyed) ?? /\s[x×]?(\d{1,4})\s*$/.exec(keyed);
  const query = count
    ? rest.slice(0, count.index) + rest.slice(count.index + count[0].length)
    : rest;
  return {
    query: query.trim(),
    count: Math.max(1, Number(count?.[1] ?? 1)),
    maxHp: hitPoints ? Math.max(1, Number(hitPoints[1])) : null,
    ...(wave && { arrives: Number(wave[1]) || 'word' }),
    ...(line.includes('*') && { summoned: true }),
  };
}
