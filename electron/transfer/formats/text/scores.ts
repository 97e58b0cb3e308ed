import { readAbility, tidy } from '@shared/prose/plain';
import { modifierOf } from '@shared/rules/statistics';
import { abilities } from '@shared/vocabulary';
import type { Ability } from '@shared/vocabulary';
import { joined } from '../common/foreign-value';
import type { StatBlockText } from '../common/stat-block-text';

/** Small capitals come out of a PDF as "S tr". */
const mended = (text: string) =>
  text.replace(/\b(s tr|d ex|c on|i nt|w is|c ha)\b/gi, (name) => name.replace(' ', ''));

export const isScoreLine = (line: string): boolean =>
  mended(tidy(line))
    .split(/[\s(),:+-]+|(?<=[a-z])(?=\d)/i)
    .every(
      (word) =>
        /^(?:\d*|(?:mod(?:ifier)?|save|ability|score|stat|value)s?)$/i.test(word) ||
        readAbility(word),
    );

const isSigned = (figure = '') => /^[+-]/.test(figure);

/** Each ability's score, modifier and save. None if the figures cannot be matched to the names. */
function shareOut(figures: string[], count: number): string[][] {
  if (count === 1) return [figures];
  const columns = Array.from({ length: count }, (_, at) =>
    figures.filter((_, i) => i % count === at),
  );
  const isInRows = columns.every(([score, mod]) => modifierOf(Number(score)) === Number(mod));
  if (isInRows || figures.length === count) return columns;
  const starts = figures.flatMap((figure, i) => (isSigned(figure) ? [] : i));
  return starts.length === count ? starts.map((at, i) => figures.slice(at, starts[i + 1])) : [];
}

/** Reads both "STR DEX …" above "8 (-1) 14 (+2) …" and "Str 8 -1 -1 Dex 14 +2 +2 …". */
export function readScores(text: string): Pick<StatBlockText, 'scores' | 'saves' | 'guessed'> {
  const tokens = mended(tidy(text.slice(0, 2000).replace(/(?<!\S)—(?!\S)/g, '?')))
    .replace(/\([^()]*\)/g, ' ')
    .replace(/([+-])[ -]/g, '$1')
    .match(/[a-z]+|[+-]?\d+|\?/gi);
  const tables: { names: Ability[]; figures: string[] }[] = [];
  for (const token of tokens ?? []) {
    const ability = readAbility(token);
    if (ability && tables.at(-1)?.figures.length !== 0) tables.push({ names: [], figures: [] });
    if (ability) tables.at(-1)?.names.push(ability);
    else if (/[\d?]/.test(token)) tables.at(-1)?.figures.push(token);
  }
  const found = new Map(
    tables.flatMap(({ names, figures }) =>
      shareOut(figures, names.length).map((own, i) => [names[i], own] as const),
    ),
  );

  // A modifier fits two scores.
  const guessed = abilities.filter((ability) => isSigned(found.get(ability)?.[0]));
  const scores = abilities.map((ability) => {
    const figure = Number(found.get(ability)?.[0]);
    if (Number.isNaN(figure)) return undefined;
    return guessed.includes(ability) ? 10 + 2 * figure : figure;
  });
  const saves = abilities.map((ability, i) => {
    const save = Number(found.get(ability)?.[2]);
    return !Number.isNaN(save) && save !== modifierOf(scores[i] ?? 10) && `${ability} ${save}`;
  });
  return { scores, saves: joined(saves), guessed };
}
