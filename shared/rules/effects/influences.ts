import type { Creature } from '../../schema/creature';
import type { Modifier, ModifierOf, Proviso } from '../../schema/modifier';
import type { Rules } from '../../schema/rules';
import { conditionsOf } from '../../tables/conditions';
import { condition } from '../../tables/modifiers';
import type { ConditionName, Flag } from '../../vocabulary';
import { isWorse, levelAt, thresholdsFor } from '../injuries/thresholds';
import { timesSpent } from '../uses';
import type { Bearer } from './bearer';
import { keptWhileUnchanged } from './kept';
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
  creature: Bearer,
  rules: Rules,
  sources: Source[],
  immunities: string[],
  isSo: SelfTest,
): Influence[] {
  const found: Influence[] = [];
  const had = new Set<string>();
  const isSpent = ({ uses }: Source) =>
    !!uses && timesSpent(creature.spentFeatures, uses.name) >= uses.count;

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
  if (creature.isUp || (!creature.isDead && findFlag(counting(creature, found), 'escapesAtZero')))
    return found;
  // No immunity keeps a creature up at 0 HP.
  suffer('unconscious', downed, take);
  suffer('incapacitated', downed, take);
  return found;
}

function selfTest(creature: Bearer, plain: Influence[], hitPoints: () => number): SelfTest {
  const { isUp, stats } = creature;
  return (state) => {
    if (state === 'alert') return !findCondition(plain, 'incapacitated');
    if (state === 'standing') return isUp;
    const hp = hitPoints();
    const thresholds = thresholdsFor(stats, maxHpUnder(creature, counting(creature, plain)).value);
    return state === 'halfHp' ? hp <= thresholds.wounded : !isWorse(state, levelAt(hp, thresholds));
  };
}

const immunitiesIn = (influences: Influence[]): string[] =>
  ofKind(influences, 'conditionImmunity').map(({ modifier }) => modifier.name);

/** Shared by all who ask, so none may edit it. */
interface Gathered {
  all: Influence[];
  /** Those that count when nothing is known of a roll. */
  counted: Influence[];
  maximum: Explained;
}

function gather(creature: Bearer, rules: Rules, hitPoints: () => number): Gathered {
  const sources = sourcesOn(creature, rules);
  const immunities = creature.stats.conditionImmunities;
  let asksOfItself = false;
  let isSo: SelfTest = () => !(asksOfItself = true);
  let all = expand(creature, rules, sources, immunities, isSo);
  // A proviso on its own state is judged on all that has none.
  if (asksOfItself)
    all = expand(creature, rules, sources, immunities, (isSo = selfTest(creature, all, hitPoints)));
  // A condition that an effect makes it immune to is suspended, not cured.
  let counted = counting(creature, all);
  const suspended = immunitiesIn(counted).filter((name) =>
    findCondition(all, name as ConditionName),
  );
  if (suspended.length) {
    all = expand(creature, rules, sources, [...immunities, ...suspended], isSo);
    counted = counting(creature, all);
  }
  return { all, counted, maximum: maxHpUnder(creature, counted) };
}

/** For one who needs more than one of its parts. */
export const gathered = keptWhileUnchanged(gather);

/** All that bears on a creature as it is, whether or not a toggle or a roll's circumstances let it count. */
export const everyInfluence = (creature: Creature, rules: Rules): Influence[] =>
  gathered(creature, rules).all;

/** Injuries, conditions, effects, features and traits, as one list of what counts. */
export function influencesOn(creature: Creature, rules: Rules, known?: Circumstances): Influence[] {
  const { all, counted } = gathered(creature, rules);
  return known && all.length > 0 ? counting(creature, all, known) : counted;
}

export const maximumOf = (creature: Creature, rules: Rules): Explained =>
  gathered(creature, rules).maximum;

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
