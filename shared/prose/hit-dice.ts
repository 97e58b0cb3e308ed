import type { StatBlock } from '../schema/stat-block';
import { hitDieSizes } from '../vocabulary';
import { tidy } from './plain';

/** From "45 (6d8 + 18)" or "3d10 + 2d8". Empty unless they are real hit dice. */
export function readHitDice(text: string): StatBlock['hitDice'] {
  const dice: StatBlock['hitDice'] = [];
  // German sheets write W for d.
  for (const [, many, sides] of tidy(text).matchAll(/(?<!\d)(\d{1,12}) ?[dw] ?(\d+)/gi)) {
    const die = hitDieSizes.find((size) => size === Number(sides));
    const count = Number(many);
    if (!die || !count) continue;
    const same = dice.find((entry) => entry.die === die);
    if (same) same.count += count;
    else dice.push({ count, die });
  }
  return dice;
}
