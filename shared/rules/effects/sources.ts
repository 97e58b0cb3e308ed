import { bareName } from '../../prose/activities/feature-names';
import { readTrait } from '../../prose/traits';
import { remembered } from '../../remembered';
import type { Modifier } from '../../schema/modifier';
import type { Rules } from '../../schema/rules';
import type { StatBlock } from '../../schema/stat-block';
import { characterFeatures } from '../../tables/character-features';
import { isSrdCondition } from '../../tables/conditions';
import { editions } from '../../tables/editions';
import { condition } from '../../tables/modifiers';
import { capital } from '../../words';
import { effectsOf, placeName } from '../injuries/injury-effects';
import { stageOf, tableInjuriesOf, tableInjuryName } from '../injuries/tables';
import { usesOf } from '../uses';
import type { Bearer } from './bearer';

// Everything that bears on a creature, as named lists of modifiers.
export interface Source {
  name: string;
  origin: 'table' | 'injury' | 'effect';
  modifiers: Modifier[];
  /** As it was when this was gathered. */
  condition?: Bearer['conditions'][number];
  /** The position of the trait in its stat block. */
  index?: number;
  /** What a modifier that counts `once` spends, and how often it can. */
  uses?: { name: string; count: number };
  aura?: boolean;
}

/** Whether a feature that follows from the sheet is in use. */
export const isSwitchedOn = (stats: StatBlock, id: string): boolean => stats.switches?.[id] ?? true;

function read(stats: StatBlock, revised: boolean): Source[] {
  const traits = stats.features.map((feature, index): Source => {
    const count = usesOf(feature);
    return {
      name: bareName(feature.name),
      origin: 'effect',
      modifiers: readTrait(feature),
      index,
      uses: count ? { name: feature.name, count } : undefined,
    };
  });
  const assumed = characterFeatures
    .filter(({ id, has }) => has(stats) && isSwitchedOn(stats, id))
    .map(({ name, modifiers, daily, aura }): Source => ({
      name,
      origin: 'effect',
      modifiers: modifiers(stats, revised),
      uses: daily ? { name, count: 1 } : undefined,
      aura,
    }));
  const lasting = (stats.effects ?? []).map((effect): Source => ({ ...effect, origin: 'effect' }));
  // An imported sheet may spell out a feature that its class gives too.
  const spelledOut = ({ name }: Source) =>
    characterFeatures.some((f) => f.name === name && f.has(stats));
  return [...assumed, ...traits.filter((trait) => !spelledOut(trait)), ...lasting].filter(
    ({ modifiers }) => modifiers.length > 0,
  );
}

const innate = {
  '2014': remembered((stats: StatBlock) => read(stats, false)),
  '2024': remembered((stats: StatBlock) => read(stats, true)),
};

/** Class and species features, traits and lasting effects. Statistics are never edited in place. */
export const innateSources = (stats: StatBlock, { edition }: Rules): Source[] =>
  innate[edition](stats);

function conditionSources({ conditions }: Bearer): Source[] {
  const sources = new Map<string, Source>();
  for (const held of conditions) {
    const { name, modifiers = [], sourceId } = held;
    const all = isSrdCondition(name) ? [condition(name), ...modifiers] : modifiers;
    // Effects of one name apply once, unless what they do depends on who gave them.
    const personal =
      name === 'grappled' || modifiers.some((each) => each.when?.other || 'at' in each);
    const key = personal ? `${name} ${sourceId}` : name;
    if (all.length >= (sources.get(key)?.modifiers.length ?? 1))
      sources.set(key, {
        name: capital(name),
        origin: 'effect',
        modifiers: all,
        condition: { ...held },
      });
  }
  return [...sources.values()];
}

export function sourcesOn(creature: Bearer, rules: Rules): Source[] {
  const { stats, exhaustion } = creature;
  const sources = creature.conditions.length ? conditionSources(creature) : [];
  for (const injury of tableInjuriesOf(creature, rules)) {
    const { modifiers } = stageOf(injury);
    sources.push({ name: tableInjuryName(injury), origin: 'table', modifiers });
  }
  if (rules.effectAndDuration)
    for (const injury of creature.injuries) {
      const modifiers: Modifier[] = [];
      for (const effect of effectsOf(injury, stats, rules)) modifiers.push(...effect.modifiers);
      for (const effect of injury.own) modifiers.push(...effect.modifiers);
      sources.push({ name: placeName(injury.place, rules), origin: 'injury', modifiers });
    }
  const step = editions[rules.edition].exhaustion[exhaustion - 1];
  if (step)
    sources.push({ name: `Exhaustion ${exhaustion}`, origin: 'effect', modifiers: step.modifiers });
  for (const source of innateSources(stats, rules)) if (!source.aura) sources.push(source);
  return sources;
}
