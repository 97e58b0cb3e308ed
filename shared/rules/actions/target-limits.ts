import { bareName } from '../../prose/activities/feature-names';
import type { Activity } from '../../schema/activity';
import type { Creature } from '../../schema/creature';
import type { Rules } from '../../schema/rules';
import type { StatBlock } from '../../schema/stat-block';
import { conditionNames } from '../../vocabulary';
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
  const [, aim = ''] = /\bft\., (one [^.]*)\. Hit:/.exec(text) ?? [];
  if (/\b(?:not|isn.t)\b/.test(aim)) return [];
  const asked = conditionNames.filter((name) => aim.includes(name));
  const influences = asked.length ? influencesOn(target, rules) : [];
  return asked.some((name) => findCondition(influences, name)) ? [] : asked;
}
