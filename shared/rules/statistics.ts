import type { StatBlock } from '../schema/stat-block';
import { skillAbilities } from '../vocabulary';
import type { Ability, HitDieSize, Skill } from '../vocabulary';
import { capital, signed } from '../words';

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

export const abilityBonus = (stats: StatBlock, ability: Ability): number =>
  modifierOf(stats.abilities[ability]);

export const saveBonus = (stats: StatBlock, ability: Ability): number =>
  stats.saves[ability] ?? abilityBonus(stats, ability);

export const skillBonus = (stats: StatBlock, skill: Skill): number =>
  stats.skills[skill] ?? abilityBonus(stats, skillAbilities[skill]);

export const initiativeBonus = (stats: StatBlock): number =>
  stats.initiative ?? abilityBonus(stats, 'dex');

/** For a character this is its level. */
export const hitDiceCount = (stats: Pick<StatBlock, 'hitDice'>): number =>
  stats.hitDice.reduce((sum, { count }) => sum + count, 0);

export const countOfDie = (stats: StatBlock, size: HitDieSize): number =>
  hitDiceCount({ hitDice: stats.hitDice.filter(({ die }) => die === size) });

/** The hit die that it has most of, the larger on a tie, unless the DM chose another. */
export const injuryDie = (stats: StatBlock): HitDieSize =>
  stats.injuryDie ??
  stats.hitDice
    .map(({ die }) => die)
    .reduce((a, b) => ((countOfDie(stats, a) - countOfDie(stats, b) || a - b) > 0 ? a : b));

/** Such as `2d8+2`. */
export function hitPointFormula(stats: StatBlock): string {
  const bonus = hitDiceCount(stats) * abilityBonus(stats, 'con');
  const dice = stats.hitDice.map(({ count, die }) => `${count}d${die}`).join('+');
  return bonus ? dice + signed(bonus) : dice;
}

export const hasSpellcasting = (stats: StatBlock): boolean => stats.spellSlots.some(Boolean);

/** "Fighter 3 / Rogue 2", "Level 5" or "Small humanoid". */
export function subtitleOf(stats: StatBlock): string {
  if (stats.classes.length) return stats.classes.map((c) => `${c.name} ${c.level}`).join(' / ');
  if (stats.kind === 'character')
    return `Level ${hitDiceCount(stats)}${stats.assumed.includes('hitDiceCount') ? ' (assumed)' : ''}`;
  return `${capital(stats.size)} ${stats.type || 'creature'}`;
}
