import { alike } from '../patch';
import { wordsOf } from '../prose/plain';
import type { StatBlock } from '../schema/stat-block';
import { hitDieByClass } from '../tables/classes';
import { skillAbilities } from '../vocabulary';
import type { Ability, HitDieSize } from '../vocabulary';
import { proficiencyAt } from './complete-stat-block';
import { abilityBonus, hitDiceCount } from './statistics';

export const hitDieOfClass = (name: string): HitDieSize | undefined =>
  wordsOf(name)
    .map((word) => hitDieByClass.get(word))
    .find(Boolean);

const characterLevel = (stats: StatBlock): number =>
  stats.classes.reduce((sum, { level }) => sum + level, 0) || hitDiceCount(stats);

/** A die for each level that a class gained. A class of unknown die goes by the dice that it had. */
export function hitDiceAfter(before: StatBlock, after: StatBlock): StatBlock['hitDice'] {
  if (after.classes.length < before.classes.length) return after.hitDice;
  const dice = before.hitDice.map((row) => ({ ...row }));
  after.classes.forEach(({ name, level }, index) => {
    const had = before.classes[index]?.level ?? (index ? 0 : hitDiceCount(before));
    const die = hitDieOfClass(name);
    const row = dice.find((each) => each.die === die);
    if (die && !row && !had) return dice.push({ count: level, die });
    const growing = row ?? dice.find(({ count }) => count === had) ?? dice[0];
    if (growing) growing.count = Math.max(1, growing.count + level - had);
  });
  return dice;
}

/** The stated saves and skills that a change left alone follow its new scores and proficiency. */
export function followBonuses(before: StatBlock, after: StatBlock): StatBlock {
  function follow<Key extends string>(
    bonusesOf: (stats: StatBlock) => { [key in Key]?: number },
    abilityOf: (key: Key) => Ability,
    mostTimes: number,
  ) {
    const stated = Object.entries(bonusesOf(after)) as [Key, number][];
    return Object.fromEntries(
      stated.map(([key, bonus]) => {
        if (bonus !== bonusesOf(before)[key]) return [key, bonus];
        const ability = abilityOf(key);
        const base = abilityBonus(before, ability);
        const trained = Math.floor((bonus - base) / (before.proficiency || 1));
        const times = Math.max(0, Math.min(mostTimes, trained));
        const raised = before.assumed.includes(ability) ? 0 : abilityBonus(after, ability) - base;
        return [key, bonus + raised + times * (after.proficiency - before.proficiency)];
      }),
    );
  }

  return {
    ...after,
    saves: follow<Ability>(
      ({ saves }) => saves,
      (ability) => ability,
      1,
    ),
    // Twice the bonus is expertise.
    skills: follow<keyof typeof skillAbilities>(
      ({ skills }) => skills,
      (skill) => skillAbilities[skill],
      2,
    ),
  };
}

/**
 * A character's new statistics, with whatever the edit left alone brought up to its new level: hit
 * dice, the proficiency bonus, and the stated saves and skills.
 */
export function followLevel(before: StatBlock, after: StatBlock): StatBlock {
  const [from, to] = [characterLevel(before), characterLevel(after)];
  const guessed = before.assumed.includes('hitDiceCount');
  if (before.kind !== 'character' || after.kind !== 'character' || guessed || from === to)
    return after;

  const proficiency =
    after.proficiency === before.proficiency
      ? Math.max(0, before.proficiency + proficiencyAt(to) - proficiencyAt(from))
      : after.proficiency;
  const hitDice = alike(before.hitDice, after.hitDice)
    ? hitDiceAfter(before, after)
    : after.hitDice;
  return followBonuses(before, { ...after, proficiency, hitDice });
}
