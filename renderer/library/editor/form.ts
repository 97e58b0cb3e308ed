import { skillsText } from '@shared/prose/bonuses';
import { defensesText } from '@shared/prose/defenses';
import { readSpellcasting } from '@shared/prose/spellcasting';
import { completeStatBlock } from '@shared/rules/complete-stat-block';
import type { AssumedField, Feature, StatBlock } from '@shared/schema/stat-block';
import { abilities, movements } from '@shared/vocabulary';
import type { CreatureKind, FeatureSection } from '@shared/vocabulary';
import { activityForm } from './activity/activity-form';
import { classHitDice } from './class-hit-dice';

/** In the field for the walk, where a blank stands for the usual speed. */
export const noWalk = 'none';

const text = (value: number | null | undefined) => String(value ?? '');
const byKey = <K extends string>(keys: readonly K[], value: (key: K) => string) =>
  Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, string>;

export const featureForm = ({
  section,
  name,
  text: prose,
  limit,
  cost,
  levelDice,
  activities,
}: Feature) => ({
  section,
  name,
  text: prose,
  /** Empty, `day`, `rest`, or the lowest face that recharges it. */
  limit: limit?.per === 'recharge' ? text(limit.from) : (limit?.per ?? ''),
  uses: limit && limit.per !== 'recharge' ? text(limit.uses) : '',
  cost: text(cost),
  levelDice: (levelDice ?? []).map((row) => ({ ...row })),
  /** Null while they are read from the text. */
  activities: activities?.map(activityForm) ?? null,
});
export type FeatureForm = ReturnType<typeof featureForm>;

export const newFeature = (section: FeatureSection): FeatureForm =>
  featureForm({ section, name: '', text: '' });

/**
 * A stat block as the editor's fields hold it. A blank field takes an assumed value, or one that
 * follows from other fields, so values of both kinds start blank.
 */
export function formOf(stats: StatBlock) {
  const given = (field: AssumedField, value?: number) =>
    stats.assumed.includes(field) ? '' : text(value);
  const unlike = (value: number | undefined, derived: number | undefined) =>
    (value ?? 0) === (derived ?? 0) ? '' : text(value ?? 0);
  const derived = completeStatBlock({
    ...stats,
    proficiency: undefined,
    legendaryActions: undefined,
  });
  const { spellSlots } = readSpellcasting(stats.features);
  const followsClasses =
    JSON.stringify(classHitDice(stats.classes)) === JSON.stringify(stats.hitDice);

  return {
    name: stats.name,
    kind: stats.kind,
    source: stats.source,
    size: stats.size,
    type: stats.type,
    alignment: stats.alignment,
    classes: stats.classes.map(({ name, level }) => ({ name, level: text(level) })),
    cr: text(stats.cr),
    proficiency: unlike(stats.proficiency, derived.proficiency),
    ac: given('ac', stats.ac),
    acNote: stats.acNote,
    maxHp: given('maxHp', stats.maxHp),
    hitDice: followsClasses
      ? [{ count: '', die: '' }]
      : stats.hitDice.map(({ count, die }) => ({
          count: given('hitDiceCount', count),
          die: given('hitDieSize', die),
        })),
    injuryDie: text(stats.injuryDie),
    abilities: byKey(abilities, (ability) => given(ability, stats.abilities[ability])),
    saves: byKey(abilities, (ability) => text(stats.saves[ability])),
    skills: skillsText(stats.skills),
    initiative: text(stats.initiative),
    speeds: byKey(movements, (way) =>
      way === 'walk' && stats.speeds.walk === undefined
        ? noWalk
        : given('speed', stats.speeds[way]),
    ),
    hover: stats.hover,
    resistances: defensesText(stats.resistances),
    immunities: defensesText(stats.immunities),
    vulnerabilities: defensesText(stats.vulnerabilities),
    defenseNote: stats.defenseNote,
    conditionImmunities: stats.conditionImmunities.join(', '),
    senses: stats.senses,
    languages: stats.languages,
    features: stats.features.map(featureForm),
    legendaryActions: unlike(stats.legendaryActions, derived.legendaryActions),
    spellSlots: Array.from({ length: 9 }, (_, at) => unlike(stats.spellSlots[at], spellSlots[at])),
    spellAbility: stats.spellAbility ?? ('' as const),
    recoveryUses: text(stats.recoveryUses),
    triggers: stats.triggers.map(({ level, note, heal = '', condition = '' }) => ({
      level,
      note,
      heal,
      condition,
    })),
    effects: stats.effects ?? [],
    switches: { ...stats.switches },
    notes: stats.notes,
  };
}
export type Form = ReturnType<typeof formOf>;

export const newForm = (kind: CreatureKind): Form => ({
  ...formOf(completeStatBlock({ name: '', kind })),
  classes: kind === 'character' ? [{ name: '', level: '' }] : [],
});
