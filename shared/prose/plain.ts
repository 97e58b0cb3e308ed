import { abilities, abilityNames } from '../vocabulary';
import type { Ability } from '../vocabulary';

/** One line, with single spaces and every kind of dash as a hyphen. */
export const tidy = (text: string): string =>
  text
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();

/** For text that starts with a number: also undoes full-width digits and a spreadsheet's 2.5E-01. */
export const tidyFigure = (text: string): string =>
  tidy(text.normalize('NFKC')).replace(/^\d+(?:\.\d+)?e[+-]?\d+$/i, (n) => String(Number(n)));

export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

/** From "CON" or "Constitution". */
export function readAbility(text: string): Ability | undefined {
  const word = text.trim().toLowerCase();
  return abilities.find((a) => a === word || abilityNames[a].toLowerCase() === word);
}
