import type { Fire } from '@shared/ipc/forecast';
import type { Creature } from '@shared/schema/creature';
import type { DiceRoller } from '../../engine/core/dice';
import type { Move } from './moves';

/** The enemies in the order that they are to be attacked. */
export function ranked(enemies: Creature[], fire: Fire, dice: DiceRoller): Creature[] {
  if (fire === 'focused') return enemies.toSorted((a, b) => a.hp - b.hp);
  const left = [...enemies];
  return enemies.flatMap(() => left.splice(dice.roll(left.length) - 1, 1));
}

/** How many of so many enemies take the whole of its harm. */
export function caughtBy({ shots, targets }: Move, enemies: number): number {
  if (shots) return 1;
  return Math.min(enemies, targets === 'area' ? Math.max(2, Math.ceil(enemies / 2)) : targets);
}

/** Its shots go to these in turn. Those named after its last shot are for when a target drops. */
export function aimOf(move: Move, enemies: Creature[], fire: Fire, dice: DiceRoller): string[] {
  const ids = enemies.map(({ id }) => id);
  if (move.shots < 2) return ids.slice(0, caughtBy(move, ids.length));
  const aimed: string[] = [];
  for (let shot = 0; shot < move.shots; shot++)
    aimed.push(ids[shot && fire === 'spread' ? dice.roll(ids.length) - 1 : 0] ?? '');
  return [...aimed, ...ids.slice(1, move.shots)];
}
