import type { Rules } from '../schema/rules';

export interface DifficultyScale {
  /** Easiest first. There is one more of these than there are figures in a row. */
  ratings: string[];
  /** A fight takes a rating on reaching its threshold, or for as long as it fits its budget. */
  figures: 'thresholds' | 'budgets';
  /** XP for one character, a row for each of levels 1 to 20. */
  byLevel: number[][];
  /** What the foes' XP is multiplied by. */
  multiplier(foes: number, party: number): number;
}

const multipliers = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5];
/** The number of foes from which each next multiplier applies. */
const crowds = [1, 2, 3, 7, 11, 15];

export const difficultyScales: Record<Rules['edition'], DifficultyScale> = {
  '2014': {
    ratings: ['trivial', 'easy', 'medium', 'hard', 'deadly'],
    figures: 'thresholds',
    byLevel: [
      [25, 50, 75, 100],
      [50, 100, 150, 200],
      [75, 150, 225, 400],
      [125, 250, 375, 500],
      [250, 500, 750, 1100],
      [300, 600, 900, 1400],
      [350, 750, 1100, 1700],
      [450, 900, 1400, 2100],
      [550, 1100, 1600, 2400],
      [600, 1200, 1900, 2800],
      [800, 1600, 2400, 3600],
      [1000, 2000, 3000, 4500],
      [1100, 2200, 3400, 5100],
      [1250, 2500, 3800, 5700],
      [1400, 2800, 4300, 6400],
      [1600, 3200, 4800, 7200],
      [2000, 3900, 5900, 8800],
      [2100, 4200, 6300, 9500],
      [2400, 4900, 7300, 10900],
      [2800, 5700, 8500, 12700],
    ],
    multiplier(foes, party) {
      const step = crowds.filter((crowd) => foes >= crowd).length;
      return multipliers[step + Number(party < 3) - Number(party > 5)] ?? 1;
    },
  },
  '2024': {
    ratings: ['low', 'moderate', 'high', 'beyond high'],
    figures: 'budgets',
    byLevel: [
      [50, 75, 100],
      [100, 150, 200],
      [150, 225, 400],
      [250, 375, 500],
      [500, 750, 1100],
      [600, 1000, 1400],
      [750, 1300, 1700],
      [1000, 1700, 2100],
      [1300, 2000, 2600],
      [1600, 2300, 3100],
      [1900, 2900, 4100],
      [2200, 3700, 4700],
      [2600, 4200, 5400],
      [2900, 4900, 6200],
      [3300, 5400, 7800],
      [3800, 6100, 9800],
      [4500, 7200, 11700],
      [5000, 8700, 14200],
      [5500, 10700, 17200],
      [6400, 13200, 22000],
    ],
    multiplier: () => 1,
  },
};
