import type { Dice } from '../engine/core/dice';

function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** Any text will do as a seed. */
export const seedOf = (text: string): number =>
  [...text].reduce((seed, letter) => scramble(seed + (letter.codePointAt(0) ?? 0)), 1);

/** The dice of one run depend on the seed and its number alone, so it matters not who plays it. */
export function diceOfRun(seed: number, run: number): Dice {
  // Two counters, so that no run repeats a stretch of another's rolls.
  let low = scramble(seed ^ scramble(run + 1));
  let high = scramble(run ^ scramble(seed + 1));
  return (sides) => {
    low = (low + 0x9e3779b9) | 0;
    high = (high + 0x6c8e9cf5) | 0;
    return 1 + Math.floor(((scramble(low ^ scramble(high)) >>> 0) / 2 ** 32) * sides);
  };
}
