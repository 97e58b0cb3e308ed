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

interface Caster {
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
