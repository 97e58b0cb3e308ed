import type { Spell } from '../../ipc/library';
import { activitiesOf } from '../../prose/activities/read-activities';
import type { ListedSpell } from '../../prose/spell-lists';
import { casterOf, castingsOf } from '../../prose/spellcasting';
import type { Caster } from '../../prose/spellcasting';
import { remembered } from '../../remembered';
import type { Activity } from '../../schema/activity';
import type { Creature } from '../../schema/creature';
import type { Feature, StatBlock } from '../../schema/stat-block';
import type { PreparedSpell } from '../../schema/use';
import { spellActivities } from '../../spells/spell-activities';
import { findSpell, spellFacts } from '../../spells/spell-facts';
import { within } from '../../within';
import { ordinal } from '../../words';
import { variantsOf } from '../effects/named';
import { abilityBonus, classLevel, hasSpellcasting } from '../statistics';
import { poolOf, usesLeft } from '../uses';
import { mostRounds } from '../../limits';
import { formBarsSpells, wildShape, wildShapeOf } from '../forms';

/** How a creature comes to cast a spell, and what that spends. */
export interface SpellSource {
  caster: Caster;
  /** Its entry in the stat block, if it has one. */
  listed: (ListedSpell & { feature: Feature }) | undefined;
}

export const castingsIn = remembered(castingsOf);

/** Its figures for any spell that it does not list. */
export const usualCaster = remembered((stats: StatBlock) => casterOf(stats));

type Entry = SpellSource & { listed: object };
const entriesIn = remembered<StatBlock, Map<string, Entry[]>>(() => new Map());

function entriesFor(stats: StatBlock, name: string): Entry[] {
  const entries =
    entriesIn(stats).get(name) ??
    castingsIn(stats).flatMap((caster) =>
      caster.spells
        .filter((listed) => findSpell([{ name }], listed.name))
        .map((listed) => ({ caster, listed: { ...listed, feature: caster.feature } })),
    );
  entriesIn(stats).set(name, entries);
  return entries;
}

/** The name under which a listed spell's daily uses are spent. */
const counterOf = ({ counter, name }: ListedSpell) => `Spell: ${counter ?? name}`.slice(0, 200);

function hasUses(creature: Creature, listed: NonNullable<SpellSource['listed']>): boolean {
  if (listed.cost === 'feature') return usesLeft(creature, listed.feature) > 0;
  const used = creature.spent.features.filter((name) => name === counterOf(listed)).length;
  return listed.cost !== 'daily' || used < (listed.uses ?? 1);
}

/** Of two entries for one spell, it takes one that it can still use. */
export function sourceOfSpell(creature: Creature, name: string): SpellSource {
  const entries = entriesFor(creature.stats, name);
  return (
    entries.find(({ listed }) => hasUses(creature, listed)) ??
    entries[0] ?? { caster: usualCaster(creature.stats), listed: undefined }
  );
}

/** A feature that names its spell costs only itself. */
export const namesItsSpell = (stats: StatBlock, feature: Feature): boolean =>
  activitiesOf(stats, feature).some(({ casts }) => casts?.spell);

export type SpellCost = { slot: number } | { use: string } | null;

/** A creature whose slots nobody gave casts for nothing. */
export function costOfSpell(
  creature: Creature,
  { name, slot }: Pick<PreparedSpell, 'name' | 'slot'>,
): SpellCost {
  const { listed } = sourceOfSpell(creature, name);
  if (listed?.cost === 'daily') return { use: counterOf(listed) };
  if (listed?.cost === 'feature') return { use: listed.feature.name };
  return slot > 0 && listed?.cost !== 'atWill' && hasSpellcasting(creature.stats) ? { slot } : null;
}

/** Why it cannot pay for the spell, or null when it can. */
export function spellBar(
  creature: Creature,
  spell: Pick<PreparedSpell, 'name' | 'slot'>,
): string | null {
  if (formBarsSpells(creature) && !classPowersOf(creature).some(({ name }) => name === spell.name))
    return 'cannot cast spells in this form';
  const cost = costOfSpell(creature, spell);
  if (cost && 'slot' in cost)
    return poolOf(creature, cost).left ? null : `has no ${ordinal(cost.slot)}-level slot left`;
  const { listed } = sourceOfSpell(creature, spell.name);
  return !listed || hasUses(creature, listed) ? null : `has no use of ${spell.name} left`;
}

/** The level that it is listed at, or else the lowest slot that it has left. */
export function usualSlot(
  creature: Creature,
  { name, level }: Pick<Spell, 'name' | 'level'>,
): number {
  if (level === 0) return 0;
  const { listed } = sourceOfSpell(creature, name);
  if (listed && listed.cost !== 'slot') return Math.max(level, listed.level ?? 0);
  for (let slot = level; slot <= 9; slot++) if (poolOf(creature, { slot }).left) return slot;
  return level;
}

/** One activity for each choice that an effect leaves to the caster. */
function withVariants(activity: Activity): Activity[] {
  const [effect, ...others] = activity.effects ?? [];
  const variants = effect && !activity.label ? variantsOf(effect.name) : [];
  if (!effect || variants.length === 0) return [activity];
  return variants.map((name) => ({
    ...activity,
    label: /\((.*)\)/.exec(name)?.[1] ?? '',
    effects: [{ ...effect, name }, ...others],
  }));
}

export function prepareSpell(
  creature: Creature,
  spell: Spell,
  level?: number,
  feature?: Feature,
): PreparedSpell {
  const caster = feature
    ? casterOf(creature.stats, feature)
    : sourceOfSpell(creature, spell.name).caster;
  const slot = spell.level && within(level ?? usualSlot(creature, spell), spell.level, 9);
  const { time, concentration, rounds } = spellFacts(spell);
  const activities = spellActivities(spell, { ...caster, slot }).flatMap(withVariants);
  return {
    name: spell.name,
    slot,
    time,
    concentration,
    rounds: rounds && Math.min(rounds, mostRounds),
    activities,
  };
}

/** Destroy Undead's challenge ratings, from 5th level and at every third after it. */
const destroyed = [0.5, 1, 2, 3, 4];

function clericPowers(stats: StatBlock, revised: boolean): PreparedSpell[] {
  const level = classLevel(stats, 'cleric');
  if (level < 2) return [];
  const searing = `${Math.max(1, abilityBonus(stats, 'wis'))}d8`;
  const destroysUpTo = revised ? undefined : destroyed.findLast((_, step) => level >= 5 + 3 * step);
  const save: Activity['save'] = {
    ability: 'wis',
    dc: casterOf(stats).dc,
    damage: revised && level >= 5 ? [{ dice: searing, type: 'radiant' }] : [],
    onSuccess: 'none',
    effects: [{ name: 'Turned', destroysUpTo }],
  };
  return [
    {
      name: 'Turn Undead',
      slot: 0,
      time: 'action',
      concentration: false,
      activities: [{ label: '', damage: [], magical: true, save }],
    },
  ];
}

/** A sheet that counts the uses of Wild Shape has it as a feature of its own. */
function druidPowers(stats: StatBlock): PreparedSpell[] {
  if (classLevel(stats, 'druid') < 2 || wildShapeOf(stats)) return [];
  return [{ name: wildShape, slot: 0, time: 'action', concentration: false, activities: [] }];
}

/** What its class lets it do that is played like a spell, at no cost that the app counts. */
export const classPowersOf = ({ stats }: Creature, revised = false): PreparedSpell[] => [
  ...clericPowers(stats, revised),
  ...druidPowers(stats),
];
