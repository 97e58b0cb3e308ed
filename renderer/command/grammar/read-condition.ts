import { effectKey } from '@shared/rules/effects/named';
import type { Lasting } from '@shared/schema/condition';
import type { Hit } from '@shared/schema/hit';
import { conditionNames, damageTypes } from '@shared/vocabulary';
import type { DamageType } from '@shared/vocabulary';
import { within } from '@shared/within';
import type { Row } from '../line.svelte';
import { inLatin } from './latin';
import { typeKeys } from './read-hit';
import { readName } from './read-name';
import { plainly, readAmount, readSave, requireRows, Unreadable } from './tokens';
import { mostRounds } from '@shared/limits';

/** These are kept apart from conditions, but are given in the same way. */
export const stateNames = ['concentrating', 'exhaustion', 'stable'];
export const givableNames = [...conditionNames, ...stateNames];

export interface TypedCondition {
  /** A whole known name, or a name of the DM's own as typed. */
  name: string;
  /** What `.con` concentrates on. */
  spell?: string;
  /** A minus before the name: end it. */
  ending?: boolean;
  lasts?: Lasting;
  /** A question mark before a save: only those who fail it get the condition. */
  save?: Hit['save'];
  sustained?: boolean;
  slot?: number;
  /** Damage at the start of each of its bearer's turns. */
  harm?: { dice: string; type: DamageType | null };
  targetIds: string[];
}

interface Known {
  /** In order of preference. */
  names: string[];
  spells: string[];
}

const typeApart = new RegExp(String.raw`(?<=\d) (${damageTypes.join('|')})\b`);

function readHarm(word: string): TypedCondition['harm'] {
  const [, dice, letters] = /^(\d+(?:d\d+(?:[+-]\d+)?)?)([a-z]*)$/.exec(word) ?? [];
  if (!dice || (!letters && !dice.includes('d'))) return undefined;
  const type = damageTypes.find((each) => typeKeys[each] === letters || each === letters);
  // A number that runs into rows is a count of rounds.
  if (!dice.includes('d') && type !== letters) return undefined;
  if (letters && !type) throw new Unreadable(`“${letters}” is no damage type.`);
  return { dice: String(readAmount(dice)), type: type ?? null };
}

/** Reads what follows the dot of `.po3`, `.bless abc`, `.stun con13`, `.Burning 1d6f`, `.Marked >c *`. */
export function readCondition(text: string, rows: Row[], { names, spells }: Known): TypedCondition {
  const [, minus, line = ''] = /^\s*(-?)(.*)$/.exec(text) ?? [];
  const condition: TypedCondition = { name: '', targetIds: [], ...(minus && { ending: true }) };
  const first = /^\p{L}*/u.exec(inLatin(line))?.[0].toLowerCase() ?? '';
  let rest: string;
  if (first.length > 1 && 'concentrating'.startsWith(first)) {
    const spell = readName(line.slice(first.length), spells, rows, true);
    Object.assign(condition, { name: 'concentrating', spell: spell.name });
    rest = spell.rest;
  } else ({ name: condition.name, rest } = readName(line, [...names, ...spells], rows));

  for (const [token] of plainly(` ${inLatin(rest)}`)
    .toLowerCase()
    .replace(typeApart, '$1')
    .replace(/\s*\?\s*/, ' ?')
    .matchAll(/\*|@\d?|[<>][^\s<>*@]*|[^\s<>*@]+/g)) {
    const [save, harm] = [readSave(token), readHarm(token)];
    const [, rounds, letters] = /^(\d*)(.*)$/.exec(token) ?? [];
    const avoiding = token.startsWith('?') && readSave(token.slice(1));
    if (avoiding) condition.save = avoiding;
    else if (harm) condition.harm = harm;
    else if (token === '*') condition.sustained = true;
    else if (token.startsWith('@')) condition.slot = Number(token.slice(1));
    else if (save) condition.lasts = { until: 'save', ...save };
    else if (/^[<>]/.test(token)) {
      const whose = token.length > 1 ? requireRows(token.slice(1), rows)[0] : undefined;
      condition.lasts = { until: 'turn', whose, edge: token[0] === '<' ? 'start' : 'end' };
    } else {
      if (rounds)
        condition.lasts = { until: 'rounds', rounds: within(Number(rounds), 1, mostRounds) };
      if (letters)
        condition.targetIds = [...new Set([...condition.targetIds, ...requireRows(letters, rows)])];
    }
  }
  // With damage of its own it is the DM's word: `.Fire 1d6f` is not Fire Shield.
  const { name } = condition;
  const completed =
    !givableNames.includes(name) &&
    [...names, ...spells].includes(name) &&
    !effectKey(line).startsWith(effectKey(name));
  return condition.harm && completed
    ? readCondition(text, rows, { names: givableNames, spells: [] })
    : condition;
}
