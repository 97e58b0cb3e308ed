import type { Creature } from '../schema/creature';
import type { Rules } from '../schema/rules';
import { editions } from '../tables/editions';
import { skillAbilities } from '../vocabulary';
import type { Ability, RollScope, Skill } from '../vocabulary';
import { influencesOn, reasonOf } from './effects/influences';
import type { Influence } from './effects/influences';
import { initiativeBonus, saveBonus, skillBonus } from './statistics';

/** How a d20 roll stands before the die is cast. */
export interface D20Test {
  bonus: number;
  /** Whether anything gives each. Having both is having neither. */
  advantage: boolean;
  disadvantage: boolean;
  autoFail: boolean;
  why: string[];
}

export const plainTest = (bonus: number): D20Test => ({
  bonus,
  advantage: false,
  disadvantage: false,
  autoFail: false,
  why: [],
});

/** Adds to a test every influence that names one of its scopes. */
export function influence(test: D20Test, influences: Influence[], scopes: RollScope[]): D20Test {
  const result = { ...test, why: [...test.why] };
  const counted = new Set<string>();
  for (const entry of influences) {
    const { modifier } = entry;
    if (!('on' in modifier) || !scopes.includes(modifier.on)) continue;
    const reason = reasonOf(entry);
    if (result.why.includes(reason)) continue;
    if (modifier.kind === 'bonus') {
      // The same effect from two injuries applies once.
      const key = entry.origin === 'condition' ? reason : `${modifier.on} ${modifier.value}`;
      if (counted.has(key)) continue;
      counted.add(key);
      result.bonus += modifier.value;
    } else result[modifier.kind] = true;
    result.why.push(reason);
  }
  return result;
}

const testOf = (creature: Creature, rules: Rules, bonus: number, scopes: RollScope[]): D20Test =>
  influence(plainTest(bonus), influencesOn(creature, rules), scopes);

export const saveTest = (
  creature: Creature,
  rules: Rules,
  ability: Ability,
  ...more: RollScope[]
): D20Test =>
  testOf(creature, rules, saveBonus(creature.stats, ability), [
    'saves',
    `${ability}Saves`,
    ...more,
  ]);

export const deathSaveTest = (creature: Creature, rules: Rules): D20Test =>
  testOf(creature, rules, 0, ['saves']);

const skillScopes: Partial<Record<Skill, RollScope[]>> = {
  perception: ['sightChecks'],
  'sleight of hand': ['handChecks'],
};

export const skillTest = (creature: Creature, rules: Rules, skill: Skill): D20Test =>
  testOf(creature, rules, skillBonus(creature.stats, skill), [
    'checks',
    `${skillAbilities[skill]}Checks`,
    ...(skillScopes[skill] ?? []),
  ]);

export function initiativeTest(creature: Creature, rules: Rules, surprised = false): D20Test {
  const bonus = initiativeBonus(creature.stats);
  const test = testOf(creature, rules, bonus, ['checks', 'dexChecks', 'initiative']);
  if (!surprised || editions[rules.edition].surprise !== 'initiativeDisadvantage') return test;
  return { ...test, disadvantage: true, why: [...test.why, 'Surprised: disadvantage'] };
}

export type Edge = 'advantage' | 'disadvantage' | null;

export function edgeOf({ advantage, disadvantage }: D20Test): Edge {
  if (advantage === disadvantage) return null;
  return advantage ? 'advantage' : 'disadvantage';
}

/** The chance that the die that counts shows at least this. */
export function chanceOfFace(test: D20Test, least: number): number {
  const single = Math.min(20, Math.max(0, 21 - least)) / 20;
  const edge = edgeOf(test);
  if (edge === 'advantage') return 1 - (1 - single) ** 2;
  return edge === 'disadvantage' ? single ** 2 : single;
}

export const chanceOf = (test: D20Test, dc: number): number =>
  test.autoFail ? 0 : chanceOfFace(test, dc - test.bonus);
