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

/** For each spell level, the caster levels at which a slot is gained. */
const slotGains = [
  [1, 1, 2, 3],
  [3, 3, 4],
  [5, 5, 6],
  [7, 8, 9],
  [9, 10, 18],
  [11, 19],
  [13, 20],
  [15],
  [17],
];

export interface Caster {
  level: number;
  /** 1 for a full caster, 2 for a half caster, 3 for a third. */
  divisor: number;
  roundsUp: boolean;
}

/** Slots from 1st level up. Pact slots are counted with the others of their level. */
export function spellSlots(casters: Caster[], warlockLevel = 0): number[] {
  const casterLevel = casters.reduce((total, { level, divisor, roundsUp }) => {
    const up = roundsUp || (casters.length === 1 && level >= divisor);
    return total + (up ? Math.ceil : Math.floor)(level / divisor);
  }, 0);
  const pactLevel = Math.min(5, Math.ceil(warlockLevel / 2));
  const pactSlots = [1, 2, 11, 17].filter((level) => level <= warlockLevel).length;
  return trimSlots(
    slotGains.map(
      (gains, i) =>
        gains.filter((level) => level <= casterLevel).length +
        (i + 1 === pactLevel ? pactSlots : 0),
    ),
  );
}

export const trimSlots = (slots: number[]): number[] =>
  slots.slice(0, Math.min(9, slots.findLastIndex(Boolean) + 1));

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
