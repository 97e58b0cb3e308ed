import { tidyFigure } from './plain';

/** From "1/4 (50 XP)", "½", "0.25" or "CR 17". Null when it is no challenge rating. */
export function readCr(text: string): number | null {
  const line = tidyFigure(text).replace(/^(?:cr|challenge(?: rating)?):? ?/i, '');
  const [, top, bottom = '1'] = /^(\d+(?:[.,]\d+)?|\.\d+)(?: ?[/⁄] ?(\d+))?/.exec(line) ?? [];
  const cr = Number(top?.replace(',', '.')) / Number(bottom);
  return cr >= 0 && cr <= 30 ? cr : null;
}
