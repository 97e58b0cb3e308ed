import { isSpellList } from '../prose/spell-lists';
import type { Condition } from '../schema/condition';
import type { Creature } from '../schema/creature';
import type { Feature, StatBlock } from '../schema/stat-block';
import { characterFeatures } from '../tables/character-features';
import { abilities, skillAbilities, skills } from '../vocabulary';
import type { Ability } from '../vocabulary';
import { within } from '../within';
import { countsOwnAura, ownAura } from './effects/auras';
import { abilityBonus, classLevel, saveBonus, skillBonus } from './statistics';

// Wild Shape and Polymorph: what a creature takes from a form, and what it keeps.

export type Form = NonNullable<Condition['form']>;

export const wildShape = 'Wild Shape';

/** The feature that counts its uses, if its sheet has one. */
export const wildShapeOf = ({ features }: StatBlock): Feature | undefined =>
  features.find(({ name, limit }) => limit && name.startsWith(wildShape));

export const isPolymorph = (spellName: string): boolean => /\bpolymorph$/i.test(spellName);

/** The condition that holds it in a form. */
export const formOn = ({ conditions }: Creature): Condition | undefined =>
  conditions.find(({ form }) => form);

export const ownStats = ({ own, stats }: Creature): StatBlock => own?.stats ?? stats;

/** The creature as it would be on leaving its form. */
export function inOwnForm(creature: Creature): Creature {
  const { own, ...rest } = creature;
  if (!own) return creature;
  const { stats, hp = rest.hp, maxHpChange = rest.maxHpChange } = own;
  return { ...rest, stats, hp, maxHpChange };
}

/** From 18th level a druid casts in Wild Shape. */
export function formBarsSpells(creature: Creature): boolean {
  const by = creature.own && formOn(creature)?.form?.by;
  return !!by && (by === 'polymorph' || classLevel(creature.stats, 'druid') < 18);
}

/** Its own training and the beast's on the new scores, and never less than the beast's stated bonus. */
function bestOfBoth(own: StatBlock, beast: StatBlock, shaped: StatBlock): Partial<StatBlock> {
  function best<K extends string>(
    keys: readonly K[],
    abilityOf: (key: K) => Ability,
    bonusOf: (stats: StatBlock, key: K) => number,
  ) {
    const entries = keys.flatMap((key) => {
      const ability = abilityOf(key);
      const training = (stats: StatBlock) => bonusOf(stats, key) - abilityBonus(stats, ability);
      if (!training(own) && !training(beast)) return [];
      const trained = abilityBonus(shaped, ability) + Math.max(training(own), training(beast));
      const bonus = training(beast) ? Math.max(trained, bonusOf(beast, key)) : trained;
      return [[key, within(bonus, -100, 100)]];
    });
    return Object.fromEntries(entries) as Partial<Record<K, number>>;
  }
  return {
    saves: best(abilities, (ability) => ability, saveBonus),
    skills: best(skills, (skill) => skillAbilities[skill], skillBonus),
  };
}

function wildShaped(own: StatBlock, body: StatBlock): StatBlock {
  const { int, wis, cha } = own.abilities;
  const kept = own.features.filter(
    (each) => each === wildShapeOf(own) || (each.section !== 'action' && !isSpellList(each)),
  );
  const shaped: StatBlock = {
    ...body,
    type: own.type,
    classes: own.classes,
    proficiency: own.proficiency,
    languages: own.languages,
    abilities: { ...body.abilities, int, wis, cha },
    features: [...body.features, ...kept],
    legendaryActions: own.legendaryActions,
    resistances: [...body.resistances, ...own.resistances],
    immunities: [...body.immunities, ...own.immunities],
    conditionImmunities: [...new Set([...body.conditionImmunities, ...own.conditionImmunities])],
    recoveryUses: own.recoveryUses,
    effects: own.effects,
    switches: { ...own.switches, [ownAura]: countsOwnAura(own) },
  };
  return { ...shaped, ...bestOfBoth(own, body, shaped) };
}

const noFeatures = Object.fromEntries(characterFeatures.map(({ id }) => [id, false]));

/** `keepsHitPoints` is 2024's way. It keeps its name in any form, and is worth the same XP. */
export function statsInForm(
  own: StatBlock,
  { by, stats }: Form,
  keepsHitPoints: boolean,
): StatBlock {
  const { name, kind, source, alignment, cr, spellSlots, spellAbility, notes } = own;
  const { type, maxHp, hitDice, injuryDie, triggers } = own;
  const body: StatBlock = {
    ...stats,
    ...{ name, kind, source, alignment, cr, spellSlots, spellAbility, notes },
    features: stats.features.filter(({ section }) => section !== 'legendary' && section !== 'lair'),
    legendaryActions: 0,
    triggers: [],
    assumed: [],
    ...(keepsHitPoints && { type, maxHp, hitDice, injuryDie, triggers }),
  };
  return by === 'wildShape' ? wildShaped(own, body) : { ...body, switches: noFeatures };
}
