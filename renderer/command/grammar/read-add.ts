import type { Arrival } from '@shared/schema/creature';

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
  const hitPoints = /\s(\d{1,6}) ?hp\s*$/i.exec(text);
  const rest = hitPoints ? text.slice(0, hitPoints.index) : text;
  const count = /^\s*(\d{1,4})(?:x\s)?/.exec(rest) ?? /\s[x×]?(\d{1,4})\s*$/.exec(rest);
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
