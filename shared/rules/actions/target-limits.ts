import { bareName } from '../../prose/activities/feature-names';
import { conditionsAsked } from '../../prose/activities/read-attack';
import type { Activity } from '../../schema/activity';
import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import type { Feature, StatBlock } from '../../schema/stat-block';
import { findCondition, influencesOn } from '../effects/influences';

// What an attack's text says of whom it works on.

/** Without its save, for a target whose kind is spared it. A half-elf is no elf. */
export function activityAgainst(activity: Activity, { stats }: Creature): Activity {
  if (!activity.save?.spares) return activity;
  const kinds: string[] = stats.type.toLowerCase().match(/(?:half.)?\p{L}+/gu) ?? [];
  const spared = activity.save.spares.some((kind) => kinds.includes(kind.toLowerCase()));
  return spared ? { ...activity, save: undefined } : activity;
}

/** The feature that a step goes by the name of. */
export const featureNamed = ({ features }: StatBlock, name: string): Feature | undefined =>
  features.find((feature) => bareName(feature.name) === name);

/** The conditions of which an attack's target must have one. */
export const conditionsNeeded = (stats: StatBlock, attack: string) =>
  conditionsAsked(featureNamed(stats, attack)?.text ?? '');

/** Those conditions, when the target has none of them. */
export function conditionsLacked(
  stats: StatBlock,
  attack: string,
  target: Creature,
  rules: Rules,
): string[] {
  const asked = conditionsNeeded(stats, attack);
  const influences = asked.length ? influencesOn(target, rules) : [];
  return asked.some((name) => findCondition(influences, name)) ? [] : asked;
}
