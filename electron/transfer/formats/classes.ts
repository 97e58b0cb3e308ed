import { wordsOf } from '@shared/prose/plain';
import type { StatBlock } from '@shared/schema/stat-block';
import { hitDieByClass } from '@shared/tables/classes';
import type { HitDieSize } from '@shared/vocabulary';
import { capital, ordinal } from '@shared/words';
import { joined } from './loose';

/** The standard class named in "Hill Dwarf Cleric". */
export function classIn(text: string): { name: string; die: HitDieSize } | undefined {
  const name = wordsOf(text).find((word) => hitDieByClass.has(word)) ?? '';
  const die = hitDieByClass.get(name);
  return die && { name: capital(name), die };
}

/** From "Fighter 3 / Rogue 2", or from "Wizard" and a level given elsewhere. */
export function readClasses(text: string, level?: number): StatBlock['classes'] {
  const parts = text.slice(0, 200).split(/(?<=\d\)?) ?[/,;+&]/);
  return parts.flatMap((part) => {
    const levels = Number(/\d+/.exec(part)?.[0] ?? (parts.length === 1 ? level : 0));
    const name = part.replace(/\(?\b(?:(?:level|lvl|lv)\.? ?)?\d+\)?/i, '').trim();
    return name && levels ? [{ name, level: levels }] : [];
  });
}

/** The hit dice that these classes usually have, or nothing if one of them is unknown. */
export function usualHitDice(classes: StatBlock['classes']): string {
  const dice = classes.map(({ name, level }) => `${level}d${classIn(name)?.die ?? '?'}`).join('+');
  return dice.includes('?') ? '' : dice;
}

export const proficiencyAt = (levelOrCr: number): number =>
  Math.max(2, 1 + Math.ceil(levelOrCr / 4));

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
