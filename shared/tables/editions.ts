import type { Modifier } from '../schema/modifier';
import type { Rules } from '../schema/rules';
import { disadvantage, flag, slower } from './modifiers';

export interface ExhaustionStep {
  text: string;
  /** All that applies at this level, the lower ones included. */
  modifiers: Modifier[];
  halvesMaxHp?: boolean;
}

export interface Edition {
  concentrationDcCap: number;
  /** The share of its hit dice that a long rest gives back; always at least one die. */
  hitDiceBack: number;
  leastHitDieHealing: number;
  /** Levels 1 to 5. Level 6 is death. */
  exhaustion: ExhaustionStep[];
  /** Being petrified always keeps off the Poisoned condition, and may keep off poison damage. */
  stoneStopsPoisonDamage: boolean;
  surprise: 'losesTurn' | 'initiativeDisadvantage';
}

export const deadlyExhaustion = 6;

const weary = disadvantage('checks');
const slowed = [...weary, flag('halfSpeed')];
const failing = [...slowed, ...disadvantage('attacks', 'saves')];
const d20Tests = ['attacks', 'checks', 'saves'] as const;

export const editions: Record<Rules['edition'], Edition> = {
  '2014': {
    concentrationDcCap: Infinity,
    hitDiceBack: 0.5,
    leastHitDieHealing: 0,
    exhaustion: [
      { text: 'Disadvantage on ability checks', modifiers: weary },
      { text: 'Half speed', modifiers: slowed },
      { text: 'Disadvantage on attacks and saves', modifiers: failing },
      { text: 'Half hit point maximum', modifiers: failing, halvesMaxHp: true },
      { text: 'Speed 0', modifiers: [...failing, flag('noSpeed')], halvesMaxHp: true },
    ],
    stoneStopsPoisonDamage: true,
    surprise: 'losesTurn',
  },
  '2024': {
    concentrationDcCap: 30,
    hitDiceBack: 1,
    leastHitDieHealing: 1,
    exhaustion: [1, 2, 3, 4, 5].map((level) => ({
      text: `−${2 * level} on d20 rolls, −${5 * level} ft speed`,
      modifiers: [
        ...d20Tests.map((on): Modifier => ({ kind: 'bonus', on, value: -2 * level })),
        slower(5 * level),
      ],
    })),
    stoneStopsPoisonDamage: false,
    surprise: 'initiativeDisadvantage',
  },
};
