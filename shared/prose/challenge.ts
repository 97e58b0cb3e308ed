import { tidy } from './plain';

const glyphs = new Map([
  ['⅛', 0.125],
  ['¼', 0.25],
  ['½', 0.5],
]);

/** From "1/4 (50 XP)", "½", "0.25" or "CR 17". Null when it is no challenge rating. */
export function readCr(text: string): number | null {
  const line = tidy(text).replace(/^(?:cr|challenge(?: rating)?):? ?/i, '');
  const [, top, bottom = '1'] = /^(\d+(?:[.,]\d+)?|\.\d+)(?: ?[/⁄] ?(\d+))?/.exec(line) ?? [];
  const cr = glyphs.get(line.charAt(0)) ?? Number(top?.replace(',', '.')) / Number(bottom);
  return cr >= 0 && cr <= 30 ? cr : null;
}
