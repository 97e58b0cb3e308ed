import type { StatBlock } from '../schema/stat-block';
import { savesByClass } from '../tables/classes';
import { abilities, skillAbilities } from '../vocabulary';
import type { Ability, HitDieSize, Skill } from '../vocabulary';
import { capital, signed } from '../words';

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

export const abilityBonus = (stats: StatBlock, ability: Ability): number =>
  modifierOf(stats.abilities[ability]);

/** A class's name may come with its subclass: "Rogue (Thief)". */
export const classLevel = ({ classes }: StatBlock, name: string): number =>
  classes.reduce((sum, each) => sum + (each.name.toLowerCase().includes(name) ? each.level : 0), 0);

/** The switch for saves that are assumed from its class. */
export const classSaves = 'class-saves';

/** The saves that its class is proficient in and its sheet does not state. */
export function savesOfClass(stats: StatBlock): Ability[] {
  const first = stats.classes[0]?.name.toLowerCase();
  if (!first) return [];
  // A sheet that states two has given its proficiencies.
  const usual =
    Object.keys(stats.saves).length < 2
      ? [...savesByClass].find(([name]) => first.includes(name))?.[1]
      : [];
  const slippery: Ability[] = classLevel(stats, 'rogue') >= 15 ? ['wis'] : [];
  const diamondSoul = classLevel(stats, 'monk') >= 14;
  return abilities.filter(
    (each) =>
      !(each in stats.saves) && (diamondSoul || slippery.includes(each) || usual?.includes(each)),
  );
}

export const assumedSaves = (stats: StatBlock): Ability[] =>
  stats.switches?.[classSaves] === false ? [] : savesOfClass(stats);

export const saveBonus = (stats: StatBlock, ability: Ability): number =>
  stats.saves[ability] ??
  abilityBonus(stats, ability) + (assumedSaves(stats).includes(ability) ? stats.proficiency : 0);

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
