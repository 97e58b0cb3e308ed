import { dayMinutes, longRestMinutes } from '../clock';
import type { Creature } from '../schema/creature';
import { nameOf } from './names';

/** The minutes until it can begin a long rest, since only one in 24 hours does any good. */
export function waitForLongRest({ restedAt }: Creature, clock: number): number {
  // A clock that was set back says nothing of how long ago that was.
  if (restedAt === undefined || restedAt > clock) return 0;
  return Math.max(0, restedAt + dayMinutes - longRestMinutes - clock);
}

export const waitForAll = (creatures: Creature[], clock: number): number =>
  Math.max(0, ...creatures.map((creature) => waitForLongRest(creature, clock)));

/** Why it cannot spend a hit die outside a rest, or null if it can. */
export function hitDieBar(creature: Creature): string | null {
  if (creature.dead) return `${nameOf(creature)} is dead.`;
  return creature.hp === 0 ? `${nameOf(creature)} is at 0 HP, and cannot spend a hit die.` : null;
}
