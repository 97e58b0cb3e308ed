import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import { difficultyScales } from '../../tables/difficulty';
import { capital } from '../../words';
import { xpOf } from '../challenge';
import { ownStats } from '../forms';
import { isCharacter, isFoe } from '../roster';
import { hitDiceCount } from '../statistics';

export interface Difficulty {
  /** "Hard". */
  rating: string;
  /** "Hard difficulty · 1,100 XP". */
  text: string;
  working: string;
  /** One of the two worst ratings. */
  severe: boolean;
}

const figure = (xp: number) => xp.toLocaleString('en');

const levelsIn = (combatants: Creature[]): number[] =>
  combatants.flatMap((each) =>
    isCharacter(each) && !each.dead ? hitDiceCount(ownStats(each)) : [],
  );

/** Null without both a party and foes that are worth XP. */
export function difficultyOf(
  combatants: Creature[],
  rules: Rules,
  party = levelsIn(combatants),
): Difficulty | null {
  const { ratings, figures, byLevel, multiplier } = difficultyScales[rules.edition];
  const foes = combatants.filter(isFoe);
  const xp = foes.reduce((total, { stats }) => total + xpOf(stats), 0);
  if (!party.length || !xp) return null;

  const times = multiplier(foes.length, party.length);
  const weighed = Math.floor(xp * times);
  const rows = party.map((level) => byLevel[Math.min(20, level) - 1] ?? []);
  const reached = figures === 'thresholds';
  const limits = (reached ? ratings.slice(1) : ratings.slice(0, -1)).map((name, column) => ({
    name,
    xp: rows.reduce((total, row) => total + (row[column] ?? 0), 0),
  }));
  const rank = limits.filter(({ xp }) => (reached ? weighed >= xp : weighed > xp)).length;
  const counted = times === 1 ? '' : `Counts as ${figure(weighed)} XP (× ${times}). `;
  const scale = limits.map(({ name, xp }) => `${name} ${figure(xp)}`).join(', ');
  const rating = capital(ratings[rank] ?? '');
  return {
    rating,
    text: `${rating} difficulty · ${figure(xp)} XP`,
    working: `${counted}The party’s XP ${figures}: ${scale}`,
    severe: rank >= ratings.length - 2,
  };
}
