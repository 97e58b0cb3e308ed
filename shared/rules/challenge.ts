import type { StatBlock } from '../schema/stat-block';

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
