import { bareName } from '../../prose/activities/feature-names';
import { activitiesOf } from '../../prose/activities/read-activities';
import { remembered } from '../../remembered';
import type { Activity, Part } from '../../schema/activity';
import type { Feature, StatBlock } from '../../schema/stat-block';
import type { PreparedSpell, Step } from '../../schema/use';
import { findSpell } from '../../spells/spell-facts';
import { within } from '../../within';
import { conditionsNeeded, featureNamed } from './target-limits';

// Lays a gesture out as steps. The preview shows the same plan that the engine plays.

export type Planned = Pick<
  Step,
  'name' | 'activity' | 'levelDice' | 'spends' | 'afterHit' | 'otherwise' | 'spell'
>;

interface Choices {
  preferred?: string[] | undefined;
  grapples?: boolean | undefined;
  spells?: PreparedSpell[] | undefined;
  /** Rolls a count that the text gives as dice. Without it, the average counts. */
  rollCount?: (dice: string) => number;
}

const readings = remembered<StatBlock, Map<Feature, Activity[]>>(() => new Map());

/** `activitiesOf`, kept for a stat block that is in play. */
export function activitiesIn(stats: StatBlock, feature: Feature): Activity[] {
  const known = readings(stats);
  let activities = known.get(feature);
  if (!activities) known.set(feature, (activities = activitiesOf(stats, feature)));
  return activities;
}

/** Every step has every key, since objects of one shape are much quicker to copy. */
function repeated({ name, activity, levelDice, spends, afterHit, spell }: Planned): Planned[] {
  const step = { name, activity, levelDice, spends, afterHit, spell };
  return activity.times ? Array<Planned>(activity.times).fill(step) : [step];
}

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
  const usual = feature && activitiesIn(stats, feature).find(({ sequence }) => !sequence);
  const spellName = part.spell ?? usual?.casts?.spell;
  const spell = spellName ? findSpell(spells, spellName) : undefined;
  const cast = spell?.activities[0];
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
  const steps: Planned[] = [];
  for (let made = 0; made < count; made++) steps.push(...once);
  return steps;
}

/**
 * The steps with one attack turned into its grapple, and next the attack that needs a held target.
 * Null unless there are both.
 */
export function grapplingFirst(stats: StatBlock, steps: Planned[]): Planned[] | null {
  const bite = steps.find(({ name }) => conditionsNeeded(stats, name).includes('grappled'));
  if (!bite) return null;
  for (const [at, step] of steps.entries()) {
    const feature = featureNamed(stats, step.name);
    const [, ...others] = feature ? activitiesIn(stats, feature) : [];
    const grapple = others.find(({ effects }) => effects?.some(({ name }) => name === 'grappled'));
    if (!grapple) continue;
    const otherwise = { name: step.name, activity: step.activity, levelDice: step.levelDice };
    const rest = steps.filter((_, index) => index !== at && index !== steps.indexOf(bite));
    return [{ ...step, activity: grapple }, { ...bite, otherwise }, ...rest];
  }
  return null;
}

export function stepsOfFeature(
  stats: StatBlock,
  feature: Feature,
  activity: Activity,
  choices: Choices = {},
): Planned[] {
  const { name, levelDice } = feature;
  if (!activity.sequence) return repeated({ name: bareName(name), activity, levelDice });
  const steps: Planned[] = [];
  for (const part of activity.sequence) steps.push(...stepsOfPart(stats, part, choices));
  return (choices.grapples && grapplingFirst(stats, steps)) || steps;
}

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
    if (!(step.afterHit ?? step.otherwise) || dealt < 0) dealt++;
    const at = dealt % targetIds.length;
    return { ...step, targetIds: targetIds.slice(at, at + 1) };
  });
}
