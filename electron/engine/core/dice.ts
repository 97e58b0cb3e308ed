import { rollFormula } from '@shared/dice';
import type { Rolled } from '@shared/dice';
import { WrongDice } from '@shared/refusal';
import { plural } from '@shared/words';

/** What a die is rolled for. An amended hit uses this to give each old die its old job. */
export interface Purpose {
  kind: string;
  creatureId?: string;
  /** The command, or the step of a gesture, that it follows from. */
  origin?: string | undefined;
}

/** The engine's only source of chance. */
export type Dice = (sides: number, purpose: Purpose) => number;

export interface Roll extends Purpose {
  sides: number;
  face: number;
}

/** Rolls the app's dice or reads real ones, and keeps a record of both. */
export class DiceRoller {
  readonly rolls: Roll[] = [];
  purpose: Purpose = { kind: 'command' };
  private typed: number[] | undefined;
  private readonly dice: Dice;

  private readonly recorded: boolean;

  constructor(dice: Dice, recorded: boolean) {
    this.recorded = recorded;
    this.dice = dice;
  }

  roll(sides: number): number {
    const face = this.typed ? this.typed.shift() : this.dice(sides, this.purpose);
    if (face === undefined) throw new WrongDice(`Roll another d${sides} and type it after these.`);
    if (face > sides) throw new WrongDice(`A d${sides} cannot show ${face}.`);
    if (this.recorded) this.rolls.push({ ...this.purpose, sides, face });
    return face;
  }

  formula(dice: string | number, crit = false): Rolled {
    return rollFormula(String(dice), (sides) => this.roll(sides), crit);
  }

  /** Runs `work` on real dice, if any were typed. It must use exactly those. */
  using(faces: number[] | undefined, work: () => void): void {
    this.typed = faces && [...faces];
    work();
    const spare = this.typed?.length;
    this.typed = undefined;
    if (spare) throw new WrongDice(`That is ${plural(spare, 'die', 'dice')} too many.`);
  }
}
