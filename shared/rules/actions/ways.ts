import type { Spell } from '../../ipc/library';
import { bareName } from '../../prose/activities/feature-names';
import { activitiesOf, isUnread } from '../../prose/activities/read-activities';
import { isSpellList } from '../../prose/spell-lists';
import type { Activity } from '../../schema/activity';
import type { CommandOf } from '../../schema/command';
import type { Condition } from '../../schema/condition';
import type { Creature } from '../../schema/creature';
import type { Feature } from '../../schema/stat-block';
import type { PreparedSpell } from '../../schema/use';
import { findSpell } from '../../spells/spell-facts';
import type { FeatureSection } from '../../vocabulary';
import { ordinal } from '../../words';
import { usesLeft } from '../uses';
import { grapplingFirst, stepsOfFeature, stepsOfSpell } from './plan';
import type { Planned } from './plan';
import { castingsIn, classPowersOf, costOfSpell, prepareSpell, spellBar } from './spells';

type Using = CommandOf<'useFeature' | 'cast' | 'castAgain' | 'escape'>;
type Untargeted<C> = C extends unknown ? Omit<C, 'creatureId' | 'targetIds'> : never;

/** One thing that a creature can do from the command line. */
export interface Way {
  name: string;
  /** Tells it from the others of that name. */
  label: string;
  /** What it costs, or why it cannot be used. */
  remarks: string[];
  activity: Activity | undefined;
  /** The position of its feature in the stat block. */
  index?: number | undefined;
  /** Of a spell whose slot can be chosen. */
  lowestSlot?: number;
  command: Untargeted<Using>;
}

const sectionOrder: FeatureSection[] = [
  'action',
  'bonus',
  'legendary',
  'reaction',
  'lair',
  'trait',
];

function remarksOn(creature: Creature, feature: Feature): string[] {
  const { section, cost = 1 } = feature;
  const kind = {
    legendary: `legendary, costs ${cost}`,
    reaction: 'reaction',
    bonus: 'bonus action',
  }[section as string];
  return [usesLeft(creature, feature) === 0 ? 'spent' : [], kind ?? []].flat();
}

function waysOfPrepared(
  creature: Creature,
  spell: PreparedSpell,
  via?: { feature: Feature; index: number },
): Way[] {
  const cost = !via && costOfSpell(creature, spell);
  const remarks = via
    ? [via.feature.name, ...remarksOn(creature, via.feature)]
    : [
        spellBar(creature, spell) ??
          (cost && 'slot' in cost ? `${ordinal(cost.slot)}-level slot` : []),
        spell.concentration ? 'concentration' : [],
      ].flat();
  const now = [...spell.activities.entries()].filter(([, { again }]) => !again);
  return (now.length ? now : ([[0, undefined]] as const)).map(([choice, activity]) => ({
    name: spell.name,
    label: activity?.label ?? '',
    remarks,
    activity,
    index: via?.index,
    command: { type: 'cast', spell, choice, index: via?.index },
  }));
}

export const waysOfSpell = (creature: Creature, spell: Spell, slot?: number): Way[] =>
  waysOfPrepared(creature, prepareSpell(creature, spell, slot)).map((way) => ({
    ...way,
    lowestSlot: spell.level,
  }));

/** The spells that its stat block lists. */
export const spellsOf = ({ stats }: Creature, all: readonly Spell[]): Spell[] => [
  ...new Set(
    castingsIn(stats).flatMap(({ spells }) =>
      spells.flatMap(({ name }) => findSpell(all, name) ?? []),
    ),
  ),
];

function waysOfActivity(
  creature: Creature,
  index: number,
  activity: Activity,
  choice: number,
  all: readonly Spell[],
): Way[] {
  const { stats } = creature;
  const feature = stats.features[index] as Feature;
  const { casts, sequence = [], label } = activity;
  const castable = casts?.spell
    ? [findSpell(all, casts.spell) ?? []].flat()
    : spellsOf(creature, casts ? all : []).filter(({ level }) => casts?.level !== 0 || level === 0);
  if (castable.length)
    return castable.flatMap((spell) =>
      waysOfPrepared(creature, prepareSpell(creature, spell, casts?.level, feature), {
        feature,
        index,
      }),
    );

  const spells = sequence.flatMap(({ name, spell, level }) => {
    const part = stats.features.find((each) => each.name === name);
    const found = findSpell(
      all,
      spell ?? (part && activitiesOf(stats, part)[0]?.casts?.spell) ?? '',
    );
    return found ? prepareSpell(creature, found, level, part) : [];
  });
  const way = (more: string, preferred?: string[], grapples?: true): Way => ({
    name: feature.name,
    label: [label, more].filter(Boolean).join(', '),
    remarks: remarksOn(creature, feature),
    activity,
    index,
    command: {
      type: 'useFeature',
      index,
      choice,
      preferred,
      grapples,
      spells: spells.length ? spells : undefined,
    },
  });
  const others = new Set(
    sequence.flatMap(({ name, or = [], optional }) => (optional ? [name, ...or] : or)),
  );
  const waysWith = (name: string): Way[] => {
    const steps = stepsOfFeature(stats, feature, activity, { preferred: [name] });
    const needsHold = grapplingFirst(stats, steps)?.[1]?.name === bareName(name);
    return [
      way(`with ${bareName(name)}`, [name]),
      ...(needsHold ? [way(`a grapple, then ${bareName(name)}`, [name], true)] : []),
    ];
  };
  return [way(''), ...[...others].flatMap(waysWith)];
}

export const canBeEscaped = ({ name, escape }: Pick<Condition, 'name' | 'escape'>): boolean =>
  !!escape || name === 'grappled';

/** All that it can do but cast a spell from a list: escapes, spells that it keeps up, then its features. */
export function waysOf(creature: Creature, all: readonly Spell[], revised = false): Way[] {
  const { stats, conditions } = creature;
  const kept = conditions.flatMap(({ id: conditionId, name, escape, again }): Way[] => [
    ...(canBeEscaped({ name, escape })
      ? [
          {
            name: 'Escape',
            label: name,
            remarks: escape ? [`DC ${escape.dc}`] : [],
            activity: undefined,
            command: { type: 'escape' as const, conditionId },
          },
        ]
      : []),
    ...(again?.activities ?? []).map((activity, choice) => ({
      name,
      label: activity.label,
      remarks: ['no slot'],
      activity,
      command: { type: 'castAgain' as const, conditionId, choice },
    })),
  ]);
  const features = [...stats.features.entries()]
    .sort(([, a], [, b]) => sectionOrder.indexOf(a.section) - sectionOrder.indexOf(b.section))
    .flatMap(([index, feature]): Way[] => {
      if (isSpellList(feature)) return [];
      const activities = activitiesOf(stats, feature);
      if (activities.length)
        return activities.flatMap((activity, choice) =>
          waysOfActivity(creature, index, activity, choice, all),
        );
      const spends =
        feature.limit || feature.section === 'legendary' || feature.section === 'reaction';
      if (!spends || isUnread(stats, feature)) return [];
      return [
        {
          name: feature.name,
          label: '',
          remarks: remarksOn(creature, feature),
          activity: undefined,
          index,
          command: { type: 'useFeature', index },
        },
      ];
    });
  return [
    ...kept,
    ...features,
    ...classPowersOf(creature, revised).flatMap((power) => waysOfPrepared(creature, power)),
  ];
}

/** What a way will do, before it is aimed. */
export function stepsOfWay({ stats }: Creature, { name, activity, command }: Way): Planned[] {
  if (!activity) return [];
  if (command.type === 'cast') return stepsOfSpell(command.spell, activity);
  const feature = command.type === 'useFeature' && stats.features[command.index];
  return feature ? stepsOfFeature(stats, feature, activity, command) : [{ name, activity }];
}
