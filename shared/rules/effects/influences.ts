import type { Creature } from '../../schema/creature';
import type { Modifier, ModifierOf, Proviso } from '../../schema/modifier';
import type { Rules } from '../../schema/rules';
import { conditionsOf } from '../../tables/conditions';
import { condition } from '../../tables/modifiers';
import type { ConditionName, Flag } from '../../vocabulary';
import { isWorse, levelAt, thresholdsFor } from '../injuries/thresholds';
import { keptFor } from './kept';
import type { Gathered } from './kept';
import { maxHpUnder } from './numbers';
import type { Explained } from './numbers';
import { counting, togglesAllow } from './provisos';
import type { Circumstances } from './provisos';
import { sourcesOn } from './sources';
import type { Source } from './sources';

/** A modifier that bears on a creature now, and where it comes from. */
export interface Influence<M extends Modifier = Modifier> {
  modifier: M;
  from: Source;
}

type SelfTest = (state: NonNullable<Proviso['self']>) => boolean;

const downed: Source = { name: 'Unconscious', origin: 'effect', modifiers: [] };

/** Opens each condition into its own modifiers. */
function expand(
  creature: Creature,
  rules: Rules,
  sources: Source[],
  immunities: string[],
  isSo: SelfTest,
): Influence[] {
  const found: Influence[] = [];
  const had = new Set<string>();
  const isSpent = ({ uses }: Source) =>
    !!uses && creature.spent.features.filter((name) => name === uses.name).length >= uses.count;

  function take(modifier: Modifier, from: Source): void {
    const { when } = modifier;
    if (when?.self && !isSo(when.self)) return;
    if (modifier.limit === 'once' && isSpent(from)) return;
    if (modifier.kind !== 'condition') found.push({ modifier, from });
    else if (!immunities.includes(modifier.name) && (!when || togglesAllow(creature, when)))
      suffer(modifier.name, from, take);
  }

  function suffer(name: ConditionName, cause: Source, each: typeof take): void {
    if (had.has(name)) return;
    had.add(name);
    const title = cause.name.toLowerCase() === name ? cause.name : `${cause.name} (${name})`;
    const from = { ...cause, name: title, origin: 'effect' as const };
    found.push({ modifier: condition(name), from });
    for (const modifier of conditionsOf(rules)[name].modifiers) each(modifier, from);
  }

  for (const source of sources) for (const modifier of source.modifiers) take(modifier, source);
  if (creature.hp > 0 || (!creature.dead && findFlag(counting(creature, found), 'escapesAtZero')))
    return found;
  // No immunity keeps a creature up at 0 HP.
  suffer('unconscious', downed, take);
  suffer('incapacitated', downed, take);
  return found;
}

function selfTest(creature: Creature, plain: Influence[]): SelfTest {
  const { hp, stats } = creature;
  return (state) => {
    if (state === 'alert') return !findCondition(plain, 'incapacitated');
    if (state === 'standing') return hp > 0;
    const thresholds = thresholdsFor(stats, maxHpUnder(creature, counting(creature, plain)).value);
    return state === 'halfHp' ? hp <= thresholds.wounded : !isWorse(state, levelAt(hp, thresholds));
  };
}

const immunitiesIn = (influences: Influence[]): string[] =>
  ofKind(influences, 'conditionImmunity').map(({ modifier }) => modifier.name);

function gather(creature: Creature, rules: Rules): Gathered {
  const sources = sourcesOn(creature, rules);
  const immunities = creature.stats.conditionImmunities;
  let byHitPoints = false;
  let isSo: SelfTest = () => !(byHitPoints = true);
  let all = expand(creature, rules, sources, immunities, isSo);
  // A proviso on its own state is judged on all that has none.
  if (byHitPoints)
    all = expand(creature, rules, sources, immunities, (isSo = selfTest(creature, all)));
  // A condition that an effect makes it immune to is suspended, not cured.
  const suspended = immunitiesIn(counting(creature, all)).filter((name) =>
    findCondition(all, name as ConditionName),
  );
  if (suspended.length) all = expand(creature, rules, sources, [...immunities, ...suspended], isSo);
  const counted = counting(creature, all);
  return { all, counted, byHitPoints, maximum: maxHpUnder(creature, counted) };
}

/** All that bears on a creature as it is, whether or not a toggle or a roll's circumstances let it count. */
export const everyInfluence = (creature: Creature, rules: Rules): Influence[] =>
  keptFor(creature, rules, gather).all;

/** Injuries, conditions, effects, features and traits, as one list of what counts. */
export function influencesOn(creature: Creature, rules: Rules, known?: Circumstances): Influence[] {
  const { all, counted } = keptFor(creature, rules, gather);
  return known && all.length > 0 ? counting(creature, all, known) : counted;
}

export const maximumOf = (creature: Creature, rules: Rules): Explained =>
  keptFor(creature, rules, gather).maximum;

export const isImmuneTo = (creature: Creature, rules: Rules, name: string): boolean =>
  [...creature.stats.conditionImmunities, ...immunitiesIn(influencesOn(creature, rules))].includes(
    name.toLowerCase(),
  );

export const ofKind = <K extends Modifier['kind']>(influences: Influence[], ...kinds: K[]) =>
  influences.filter((each): each is Influence<ModifierOf<K>> =>
    kinds.includes(each.modifier.kind as K),
  );

export const findFlag = (influences: Influence[], flag: Flag): Influence | undefined =>
  influences.find(({ modifier }) => modifier.kind === 'flag' && modifier.flag === flag);

export const findCondition = (
  influences: Influence[],
  name: ConditionName,
): Influence | undefined =>
  influences.find(({ modifier }) => modifier.kind === 'condition' && modifier.name === name);

export const isIncapacitated = (creature: Creature, rules: Rules): boolean =>
  !!findCondition(influencesOn(creature, rules), 'incapacitated');
