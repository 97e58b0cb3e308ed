import { wordsOf } from '@shared/prose/plain';
import type { StatBlock } from '@shared/schema/stat-block';
import { hitDieByClass } from '@shared/tables/classes';
import type { HitDieSize } from '@shared/vocabulary';
import { capital, ordinal } from '@shared/words';
import { joined } from './foreign-value';
import { ownAura } from '@shared/rules/effects/auras';

/** The standard class named in "Hill Dwarf Cleric". */
export function classIn(text: string): { name: string; die: HitDieSize } | undefined {
  const name = wordsOf(text).find((word) => hitDieByClass.has(word)) ?? '';
  const die = hitDieByClass.get(name);
  return die && { name: capital(name), die };
}

const levelMark = /\(?\b(?:(?:level|lvl|lv)\.? ?)?\d+(?:st|nd|rd|th)?(?:[ -]level\b)?\)?/i;
const classBreak = /[/,;+&]/;

/** From "Fighter 3 / Rogue 2", "Fighter/Rogue 3/2", or names with their levels given elsewhere. */
export function readClasses(text: string, levelsGiven: number[] = []): StatBlock['classes'] {
  const line = text.slice(0, 200);
  const levels = line.match(/\d+/g)?.map(Number) ?? levelsGiven;
  const names = [[line], line.split(classBreak), line.split(levelMark)]
    .map((parts) =>
      parts
        .map((part) => part.replace(levelMark, ' ').replace(/\s+/g, ' '))
        .map((name) => name.replace(/^[ /,;+&-]+|[ /,;+&-]+$/g, ''))
        .filter(Boolean),
    )
    .find(({ length }) => length === levels.length);
  return (names ?? []).flatMap((name, i) => (levels[i] ? { name, level: levels[i] } : []));
}

/** The hit dice that these classes usually have, or nothing if one of them is unknown. */
export function usualHitDice(classes: StatBlock['classes']): string {
  const dice = classes.map(({ name, level }) => `${level}d${classIn(name)?.die ?? '?'}`).join('+');
  return dice.includes('?') ? '' : dice;
}

/** One line for each spell level. */
export const spellList = (spells: { name: string; level: number }[]): string =>
  joined(
    Array.from({ length: 10 }, (_, level) => {
      const names = new Set(
        spells.filter((spell) => spell.level === level).map(({ name }) => name),
      );
      return (
        names.size && `${level ? `${ordinal(level)} level` : 'Cantrips'}: ${[...names].join(', ')}`
      );
    }),
    '\n',
  );

/** For saves worked out without it: a paladin's aura then counts on its own. */
export const auraLeftOut = (classes: StatBlock['classes']): Pick<StatBlock, 'switches'> =>
  classes.some(({ name }) => classIn(name)?.name === 'Paladin')
    ? { switches: { [ownAura]: true } }
    : {};
