import type { Ability, ConditionName, DamageType } from '../../vocabulary';

export interface DamageDice {
  /** Dice notation or a plain number: `2d6+3`, `1`. */
  dice: string;
  type: DamageType | null;
}

/** One way to use a feature, as read from its text. */
export interface Activity {
  /** Tells it from the feature's other ways: "two-handed", "Fire Breath". Empty for the usual one. */
  label: string;
  attack?: { bonus: number; reach: 'melee' | 'ranged' | 'either'; spell: boolean };
  /** Dealt on a hit, or with no roll at all when there is neither an attack nor a save. */
  damage: DamageDice[];
  /** Forced on each target, or on a hit when there is an attack. */
  save?: {
    ability: Ability;
    dc: number;
    damage: DamageDice[];
    onSuccess: 'half' | 'none';
    /** Given on a failure. `repeats`: the target saves again at the end of each of its turns. */
    condition?: {
      name: ConditionName;
      rounds?: number;
      /** The turn at which it ends, when the text names one. `rounds` is then 1. */
      until?: { edge: 'start' | 'end'; of: 'target' | 'source' };
      repeats?: boolean;
    };
  };
  /** Dice of healing for a target. */
  heal?: string;
}
