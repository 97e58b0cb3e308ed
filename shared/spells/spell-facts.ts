// What a spell's heading says, and finding a spell by the name that a stat block gives it.
import type { Spell } from '../ipc/library';
import { anySpan, pattern, roundsOf } from '../prose/activities/wording';

export interface SpellFacts {
  /** `longer`: a minute or more. */
  time: 'action' | 'bonus' | 'reaction' | 'longer';
  concentration: boolean;
  /** It outlasts its casting. */
  lasts: boolean;
  /** Missing when it is over at once, or lasts until it is dispelled. */
  rounds?: number;
}

const span = pattern`\b${anySpan}`;

export function spellFacts({ castingTime, duration }: Spell): SpellFacts {
  const time = /bonus|reaction|action/i.exec(castingTime)?.[0].toLowerCase() ?? 'longer';
  const [, count, unit] = span.exec(duration) ?? [];
  return {
    time: time as SpellFacts['time'],
    concentration: /concentration/i.test(duration),
    lasts: !/^\s*(?:instant|$)/i.test(duration),
    ...(unit && { rounds: roundsOf(count, unit) }),
  };
}

const keyOf = (name: string) => name.toLowerCase().replace(/[^\p{L}]/gu, '');

/** Ignores case and punctuation, and a wizard's name in front: "Melf's acid arrow". */
export function findSpell<S extends { name: string }>(
  spells: readonly S[],
  name: string,
): S | undefined {
  const named = (key: string) => spells.find((spell) => keyOf(spell.name) === key);
  return named(keyOf(name)) ?? named(keyOf(name.replace(/^\S+['’]s /, '')));
}
