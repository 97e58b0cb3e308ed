import type { Modifier } from '../schema/modifier';
import type { Rules } from '../schema/rules';
import { add, disadvantage, halfSpeed, noSpeed, slower } from './modifiers';

export interface ExhaustionStep {
  text: string;
  /** All that applies at this level, the lower ones included. */
  modifiers: Modifier[];
}

export interface Edition {
  concentrationDcCap: number;
  /** The share of its hit dice that a long rest gives back; always at least one die. */
  hitDiceBack: number;
  leastHitDieHealing: number;
  /** Levels 1 to 5. Level 6 is death. */
  exhaustion: ExhaustionStep[];
  /** The hit points that a creature has when it is knocked out. */
  knockOutHp: 0 | 1;
  surprise: 'losesTurn' | 'initiativeDisadvantage';
}

export const deadlyExhaustion = 6;

const weary = disadvantage('checks');
const slowed = [...weary, halfSpeed];
const failing = [...slowed, ...disadvantage('attacks', 'saves')];
const halved: Modifier[] = [...failing, { kind: 'multiply', on: 'maxHp', value: 0.5 }];

export const editions: Record<Rules['edition'], Edition> = {
  '2014': {
    concentrationDcCap: Infinity,
    hitDiceBack: 0.5,
    leastHitDieHealing: 0,
    exhaustion: [
      { text: 'Disadvantage on ability checks', modifiers: weary },
      { text: 'Half speed', modifiers: slowed },
      { text: 'Disadvantage on attacks and saves', modifiers: failing },
      { text: 'Half hit point maximum', modifiers: halved },
      { text: 'Speed 0', modifiers: [...halved, noSpeed] },
    ],
    knockOutHp: 0,
    surprise: 'losesTurn',
  },
  '2024': {
    concentrationDcCap: 30,
    hitDiceBack: 1,
    leastHitDieHealing: 1,
    exhaustion: [1, 2, 3, 4, 5].map((level) => ({
      text: `−${2 * level} on d20 rolls, −${5 * level} ft speed`,
      modifiers: [...add(-2 * level, 'attacks', 'checks', 'saves'), slower(5 * level)],
    })),
    knockOutHp: 1,
    surprise: 'initiativeDisadvantage',
  },
};
