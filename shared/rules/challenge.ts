import type { StatBlock } from '../schema/stat-block';
import { hitDiceCount } from './statistics';

const fractions = new Map([
  [0.125, { text: '1/8', xp: 25 }],
  [0.25, { text: '1/4', xp: 50 }],
  [0.5, { text: '1/2', xp: 100 }],
]);

const wholeXp = [
  10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000,
  15000, 18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000,
  135000, 155000,
];

/** SRD 5.2's XP budget per character, for levels 1 to 20. */
const budgets = {
  low: [
    50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800, 4500,
    5000, 5500, 6400,
  ],
  moderate: [
    75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200,
    8700, 10700, 13200,
  ],
  high: [
    100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800, 9800,
    11700, 14200, 17200, 22000,
  ],
};

export const challengeRatings = [0, ...fractions.keys(), ...wholeXp.slice(1).map((_, i) => i + 1)];

export const crText = (cr: number): string => fractions.get(cr)?.text ?? String(cr);

/** The CR after the Recovery trait, which sets XP and difficulty. */
export function raisedCr({ cr, recoveryUses }: StatBlock): number | null {
  if (cr === null || recoveryUses === 0) return cr;
  return Math.min(30, Math.floor(cr) + (recoveryUses > 1 ? 2 : 1));
}

export function xpOf(stats: StatBlock): number {
  const cr = raisedCr(stats);
  return cr === null ? 0 : (fractions.get(cr)?.xp ?? wholeXp[Math.floor(cr)] ?? 0);
}

export interface Difficulty {
  xp: number;
  budget: Record<keyof typeof budgets, number>;
  /** The smallest budget that the foes fit into. */
  rating: keyof typeof budgets | 'beyond high';
}

export function difficulty(party: StatBlock[], foes: StatBlock[]): Difficulty {
  const sum = (row: number[]) =>
    party.reduce((total, stats) => total + (row[Math.min(20, hitDiceCount(stats)) - 1] ?? 0), 0);
  const budget = {
    low: sum(budgets.low),
    moderate: sum(budgets.moderate),
    high: sum(budgets.high),
  };
  const xp = foes.reduce((total, stats) => total + xpOf(stats), 0);
  const rating = (['low', 'moderate', 'high'] as const).find((name) => xp <= budget[name]);
  return { xp, budget, rating: rating ?? 'beyond high' };
}
