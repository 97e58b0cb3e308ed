import { abilities, abilityNames } from '../vocabulary';
import type { Ability } from '../vocabulary';

/** One line, with single spaces and every kind of dash as a hyphen. */
export const tidy = (text: string): string =>
  text
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** From "CON" or "Constitution". */
export function readAbility(text: string): Ability | undefined {
  const word = text.trim().toLowerCase();
  return abilities.find((a) => a === word || abilityNames[a].toLowerCase() === word);
}
