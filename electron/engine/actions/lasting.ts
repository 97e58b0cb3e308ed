import { riderOf } from '@shared/rules/actions/activity-effects';
import { effectKey, effectNamed } from '@shared/rules/effects/named';
import type { Effect } from '@shared/schema/activity';
import type { Rider } from '@shared/schema/hit';
import type { Draft } from '../core/draft';
import type { Use } from './activities';

/** Whether a concentration spell keeps this up. Falling prone, and a moment's trouble, outlast it. */
export const isSustained = ({ name, until }: Effect): boolean => name !== 'prone' && !until;

/** The condition that an effect of a feature or a spell gives. */
export function conditionOf(draft: Draft, { user, activity, spell }: Use, effect: Effect): Rider {
  const rider = { ...riderOf(effect, user.id, activity.save), magical: activity.magical };
  if (!spell) return rider;
  const again = spell.activities.filter((each) => each.again);
  const own = !!effect.onSelf && effectKey(effect.name).startsWith(effectKey(spell.name));
  const sustained = spell.concentration && isSustained(effect);
  // The table of effects knows an effect's time better than the spell's heading does.
  const timed = !effect.repeats && effectNamed(draft.rules, effect.name, user)?.lasts;
  return {
    ...rider,
    lasts: timed ? undefined : rider.lasts,
    cause: spell.name,
    slot: spell.slot,
    sustained,
    casting: (own && sustained) || undefined,
    again: own && again.length ? { slot: spell.slot, activities: again } : undefined,
  };
}
