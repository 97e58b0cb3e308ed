import type { Dice, Purpose, Roll } from '../core/dice';

const jobOf = (sides: number, { kind, creatureId, origin }: Purpose) =>
  `${origin} ${kind} ${creatureId} d${sides}`;

/** Hands each old die back to the job that it did, and rolls only for new jobs. */
export class OldDice {
  private readonly byJob: Map<string, Roll[]>;
  private readonly fresh: Dice;

  constructor(rolls: Roll[], fresh: Dice) {
    this.byJob = Map.groupBy(rolls, (roll) => jobOf(roll.sides, roll));
    this.fresh = fresh;
  }

  /** Work that throws uses up no die. */
  lend<T>(work: (dice: Dice) => T): T {
    const lent: [Roll[], Roll][] = [];
    try {
      return work((sides, purpose) => {
        const queue = this.byJob.get(jobOf(sides, purpose));
        const old = queue?.shift();
        if (queue && old) lent.unshift([queue, old]);
        return old?.face ?? this.fresh(sides, purpose);
      });
    } catch (error) {
      for (const [queue, roll] of lent) queue.unshift(roll);
      throw error;
    }
  }

  get unused(): Roll[] {
    return [...this.byJob.values()].flat();
  }
}
