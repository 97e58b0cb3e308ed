import type { Creature } from '../../schema/creature';
import type { Modifier } from '../../schema/modifier';
import type { Rules } from '../../schema/rules';
import { chartEffect, chartInjuryName } from '../../tables/chart';
import { conditions, isSrdCondition } from '../../tables/conditions';
import { editions } from '../../tables/editions';
import { modifierText } from '../../tables/modifiers';
import type { ConditionName, Flag } from '../../vocabulary';
import { capital } from '../../words';
import { effectsOf, placeName } from '../injuries/injury-effects';

/** A modifier that bears on a creature now, and where it comes from. */
export interface Influence {
  modifier: Modifier;
  origin: 'chart' | 'injury' | 'condition';
  source: string;
}

function gather(creature: Creature, rules: Rules, immunities: string[]): Influence[] {
  const found: Influence[] = [];
  const had = new Set(immunities);

  function add(modifiers: Modifier[], origin: Influence['origin'], source: string): void {
    for (const modifier of modifiers) {
      if (modifier.kind === 'condition') addCondition(modifier.name, source);
      else found.push({ modifier, origin, source });
    }
  }
  function addCondition(name: ConditionName, from?: string): void {
    if (had.has(name)) return;
    had.add(name);
    const source = from ? `${from} (${name})` : capital(name);
    found.push({ modifier: { kind: 'condition', name }, origin: 'condition', source });
    add(conditions[name].modifiers, 'condition', source);
  }

  if (rules.chart)
    for (const injury of creature.chartInjuries)
      add(chartEffect(injury).modifiers, 'chart', chartInjuryName(injury));
  for (const { name, modifiers } of creature.conditions) {
    if (isSrdCondition(name)) addCondition(name);
    if (modifiers) add(modifiers, 'condition', capital(name));
  }
  if (creature.hp === 0) {
    // No immunity keeps a creature up at 0 HP.
    for (const name of ['unconscious', 'incapacitated'])
      if (immunities.includes(name)) had.delete(name);
    addCondition('unconscious');
  }
  if (rules.effectAndDuration)
    for (const injury of creature.injuries)
      for (const { modifiers } of [...effectsOf(injury, creature.stats, rules), ...injury.own])
        add(modifiers, 'injury', placeName(injury.place, rules));
  const exhaustion = editions[rules.edition].exhaustion[creature.exhaustion - 1];
  if (exhaustion) add(exhaustion.modifiers, 'condition', `Exhaustion ${creature.exhaustion}`);
  return found;
}

/** Gathers both injury systems, conditions and exhaustion into one list. */
export function influencesOn(creature: Creature, rules: Rules): Influence[] {
  const immunities = creature.stats.conditionImmunities;
  const found = gather(creature, rules, immunities);
  // A poison already at work is suspended in stone, not cured.
  return findCondition(found, 'petrified')
    ? gather(creature, rules, [...immunities, 'poisoned'])
    : found;
}

export const isImmuneTo = (creature: Creature, rules: Rules, condition: string): boolean =>
  creature.stats.conditionImmunities.includes(condition.toLowerCase()) ||
  (condition.toLowerCase() === 'poisoned' &&
    !!findCondition(influencesOn(creature, rules), 'petrified'));

export const findFlag = (influences: Influence[], flag: Flag): Influence | undefined =>
  influences.find(({ modifier }) => modifier.kind === 'flag' && modifier.flag === flag);

export const findCondition = (
  influences: Influence[],
  name: ConditionName,
): Influence | undefined =>
  influences.find(({ modifier }) => modifier.kind === 'condition' && modifier.name === name);

/** One line of a "why?". */
export const reasonOf = ({ source, modifier }: Influence): string =>
  `${source}: ${modifierText(modifier)}`;
