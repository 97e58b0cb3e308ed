import { bareName } from '../../prose/activities/feature-names';
import { conditionsAsked } from '../../prose/activities/read-attack';
import type { Activity } from '../../schema/activity';
import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import type { StatBlock } from '../../schema/stat-block';
import { findCondition, influencesOn } from '../effects/influences';

// What an attack's text says of whom it works on.

/** Without its save, for a target whose kind is spared it. A half-elf is no elf. */
export function activityAgainst(activity: Activity, { stats }: Creature): Activity {
  if (!activity.save?.spares) return activity;
  const kinds: string[] = stats.type.toLowerCase().match(/(?:half.)?\p{L}+/gu) ?? [];
  const spared = activity.save.spares.some((kind) => kinds.includes(kind.toLowerCase()));
  return spared ? { ...activity, save: undefined } : activity;
}

/** The conditions of which an attack's target must have one, when it has none of them. */
export function conditionsLacked(
  { features }: StatBlock,
  attack: string,
  target: Creature,
  rules: Rules,
): string[] {
  const text = features.find(({ name }) => bareName(name) === attack)?.text ?? '';
  const asked = conditionsAsked(text);
  const influences = asked.length ? influencesOn(target, rules) : [];
  return asked.some((name) => findCondition(influences, name)) ? [] : asked;
}
