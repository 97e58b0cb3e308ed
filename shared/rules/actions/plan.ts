import { activitiesOf } from '../../prose/activities/read-activities';
import type { Activity, Part } from '../../schema/activity';
import type { Feature, StatBlock } from '../../schema/stat-block';
import type { PreparedSpell, Step } from '../../schema/use';
import { findSpell } from '../../spells/spell-facts';
import { within } from '../../within';
import { bareName } from '../../prose/activities/feature-names';

// Lays a gesture out as steps. The preview shows the same plan that the engine plays.

export type Planned = Pick<
  Step,
  'name' | 'activity' | 'levelDice' | 'spends' | 'afterHit' | 'spell'
>;

interface Choices {
  preferred?: string[] | undefined;
  spells?: PreparedSpell[] | undefined;
  /** Rolls a count that the text gives as dice. Without it, the average counts. */
  rollCount?: (dice: string) => number;
}

const repeated = (step: Planned): Planned[] => Array<Planned>(step.activity.times ?? 1).fill(step);

export const stepsOfSpell = (spell: PreparedSpell, activity: Activity): Planned[] =>
  repeated({ name: spell.name, activity, spell });

function stepsOfPart(
  stats: StatBlock,
  part: Part,
  { preferred = [], spells = [], rollCount }: Choices,
): Planned[] {
  if (part.optional && !preferred.includes(part.name)) return [];
  const name = part.or?.find((other) => preferred.includes(other)) ?? part.name;
  const feature = stats.features.find((each) => each.name === name);
  const usual = feature && activitiesOf(stats, feature).find(({ sequence }) => !sequence);
  const spell = findSpell(spells, part.spell ?? usual?.casts?.spell ?? '');
  const [cast] = spell?.activities ?? [];
  const { afterHit } = part;
  const once: Planned[] =
    spell && cast
      ? stepsOfSpell(spell, cast)
      : repeated({
          name: bareName(name),
          activity: usual ?? { label: '', damage: [] },
          levelDice: feature?.levelDice,
          spends: feature?.limit && name,
          afterHit,
        });
  const count = part.dice && rollCount ? within(rollCount(part.dice), 1, 99) : part.count;
  return Array.from({ length: count }, () => once).flat();
}

export const stepsOfFeature = (
  stats: StatBlock,
  feature: Feature,
  activity: Activity,
  choices: Choices = {},
): Planned[] =>
  activity.sequence?.flatMap((part) => stepsOfPart(stats, part, choices)) ??
  repeated({ name: bareName(feature.name), activity, levelDice: feature.levelDice });

/** An attack, a ray or a dart has one target. */
export const hasOneTarget = ({ attack, times }: Activity): boolean => !!attack || !!times;

export const needsTarget = (activity: Activity): boolean =>
  !activity.self &&
  !!(
    activity.attack ??
    activity.save ??
    activity.heal ??
    activity.tempHp ??
    activity.cures ??
    activity.drain ??
    (activity.damage.length || activity.effects?.some(({ onSelf }) => !onSelf))
  );

/** Deals the attacks out among the targets in turn. Everything else takes them all. */
export function aim<P extends Planned & { userId: string }>(
  plan: P[],
  targetIds: string[],
): (P & { targetIds: string[] })[] {
  let dealt = -1;
  return plan.map((step) => {
    if (step.activity.self) return { ...step, targetIds: [step.userId] };
    if (!hasOneTarget(step.activity)) return { ...step, targetIds: [...new Set(targetIds)] };
    if (!step.afterHit || dealt < 0) dealt++;
    const at = dealt % targetIds.length;
    return { ...step, targetIds: targetIds.slice(at, at + 1) };
  });
}
