import { formulaFault } from '@shared/dice';
import type { Place } from '@shared/schema/injury';
import type { Location } from '@shared/schema/rules';
import { abilities } from '@shared/vocabulary';
import type { Ability } from '@shared/vocabulary';
import type { Row } from '../line.svelte';

/** A line that cannot be read, with the reason. */
export class Unreadable extends Error {}

export type Reading<T> = { value: T; fault: null } | { value: null; fault: string };

export function tryReading<T>(read: () => T): Reading<T> {
  try {
    return { value: read(), fault: null };
  } catch (error) {
    if (error instanceof Unreadable) return { value: null, fault: error.message };
    throw error;
  }
}

export const amountPattern = String.raw`\d+(?:d\d+)?(?:[+-]\d+(?:d\d+)?)*`;

/** A number, or dice for the app to roll. */
export function readAmount(text: string): number | string {
  const fault = formulaFault(text);
  if (fault) throw new Unreadable(/^\d+$/.test(text) ? 'That number is too large.' : fault);
  if (text.includes('d')) return text;
  return Math.max(
    0,
    text.split(/(?=[+-])/).reduce((sum, term) => sum + Number(term), 0),
  );
}

/** The creatures that a run of letters names, or null if it is not one: "acf", "b2c". */
export function rowsNamed(word: string, rows: Row[]): string[] | null {
  if (!/^[a-z]/.test(word)) return null;
  const letters = word.match(/[a-z]\d*|[^]/g) ?? [];
  const ids = letters.flatMap((letter) => rows.find((row) => row.letter === letter)?.id ?? []);
  return new Set(ids).size === letters.length ? ids : null;
}

export function requireRows(word: string, rows: Row[]): string[] {
  const ids = rowsNamed(word, rows);
  if (!ids)
    throw new Unreadable(`“${word}” is neither a word that I know nor the letters of rows.`);
  return ids;
}

/** "dex15". */
export function readSave(word: string): { ability: Ability; dc: number } | null {
  const ability = abilities.find((name) => word.startsWith(name));
  const dc = Number(/^[a-z]{3}(\d\d?)$/.exec(word)?.[1]);
  return ability && dc ? { ability, dc } : null;
}

/** Gives each location the first letter of its name that is still free. */
export function locationKeys(locations: Location[]): { key: string; location: Location }[] {
  const taken = new Set<string>();
  return locations.map((location) => {
    const letters = `${location.name.toLowerCase()}abcdefghijklmnopqrstuvwxyz`.match(/[a-z]/g);
    const key = letters?.find((letter) => !taken.has(letter)) ?? '';
    taken.add(key);
    return { key, location };
  });
}

/** A location's name, or its key and then `l` or `r` for the side. */
export function readPlace(word: string, locations: Location[]): Place {
  const named = locations.find(({ name }) => name.toLowerCase() === word);
  if (named) return { locationId: named.id };
  const keys = locationKeys(locations);
  const location = keys.find(({ key }) => key === word[0])?.location;
  const side = ({ l: 'left', r: 'right' } as const)[word.slice(1)];
  if (location && (word.length === 1 || side)) return { locationId: location.id, side };
  const choices = keys.map(({ key, location: { name } }) => `${key} ${name}`).join(', ');
  throw new Unreadable(`Name a location: ${choices}.`);
}

const fillers = /(?<=\s)(?:damage|dmg|hp|and|to|on|for|rounds?|save)(?=\s|$)/gi;
const ability = `(${abilities.join('|')})`;
const abilityFirst = new RegExp(String.raw`(?<=\s)${ability}\s+(?:dc\s*)?(?=\d)`, 'gi');
const dcFirst = new RegExp(String.raw`(?<=\s)dc\s*(\d+)\s+${ability}\b`, 'gi');

/** Drops the words that people add by habit, and closes up "dex 15", before any is read as rows. */
export function plainly(text: string): string {
  const plain = text.replace(fillers, '').replace(dcFirst, '$2$1').replace(abilityFirst, '$1');
  if (/\sdc\s*\d/i.test(plain)) throw new Unreadable('Name the save with its DC, as in dex15.');
  return plain;
}
