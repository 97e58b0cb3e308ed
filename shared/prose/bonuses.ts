import type { StatBlock } from '../schema/stat-block';
import { skills } from '../vocabulary';
import type { Skill } from '../vocabulary';
import { capital, signed } from '../words';
import { readAbility, tidy } from './plain';

const letters = (text: string) => text.toLowerCase().replace(/[^a-z]/g, '');
const skillsByLetters = new Map(skills.map((skill) => [letters(skill), skill]));

/** From "Sleight of Hand", "sleight_of_hand" or "sleightOfHand". */
export const readSkill = (text: string): Skill | undefined => skillsByLetters.get(letters(text));

function readBonuses<K extends string>(text: string, keyOf: (name: string) => K | undefined) {
  const bonuses: { [key in K]?: number } = {};
  const parts = tidy(text).split(/([+-]? ?\d+)/);
  for (let i = 1; i < parts.length; i += 2) {
    const key = keyOf(parts[i - 1]?.split(/[,;)]/).at(-1)?.replace(/[:.]/g, '') ?? '');
    if (key) bonuses[key] ??= Number(parts[i]?.replace(' ', '')) || 0;
  }
  return bonuses;
}

/** From "Dex +6, Constitution +13". */
export const readSaves = (text: string): StatBlock['saves'] => readBonuses(text, readAbility);

/** From "Perception +13, Stealth +6". */
export const readSkills = (text: string): StatBlock['skills'] => readBonuses(text, readSkill);

export const skillsText = (bonuses: StatBlock['skills']): string =>
  skills
    .flatMap((skill) => {
      const bonus = bonuses[skill];
      return bonus === undefined ? [] : [`${skill.replace(/\w{3,}/g, capital)} ${signed(bonus)}`];
    })
    .join(', ');
