import { needsTarget } from '@shared/rules/actions/plan';
import { stepsOfWay } from '@shared/rules/actions/ways';
import type { Way } from '@shared/rules/actions/ways';
import { wildShape } from '@shared/rules/forms';
import { nameOf } from '@shared/rules/names';
import type { Creature } from '@shared/schema/creature';
import type { TypedUse } from '../../grammar/read-use';

/** Where a way that is aimed at nobody takes effect. */
export function reachText(actor: Creature, { name, activity, command }: Way): string {
  if (activity?.summons) return `${name} takes no target.`;
  const later = command.type === 'cast' ? command.spell.activities : [];
  const edge = later.find(({ again }) => again === 'turnStart' || again === 'turnEnd')?.again;
  return edge
    ? `${name} takes no target. It is offered as each foe’s turn ${edge === 'turnStart' ? 'starts' : 'ends'}.`
    : `${name} takes no target. It works on ${nameOf(actor)}.`;
}

/** Why a part of the line would count for nothing with this way, or null when all of it counts. */
export function faultOfUse(actor: Creature, way: Way, typed: TypedUse): string | null {
  const { name, activity, command, index } = way;
  const activities = stepsOfWay(actor, way).map((step) => step.activity);
  // What the app does not play can still be used on someone: Dispel Magic, Remove Curse.
  const takesTarget = activity
    ? activities.some(needsTarget)
    : command.type !== 'escape' && !name.startsWith(wildShape);
  if (!takesTarget && typed.targetIds.some((id) => id !== actor.id))
    return `${reachText(actor, way)} Leave out the letters.`;
  if ((typed.edge ?? typed.calledShot) && !activities.some(({ attack }) => attack))
    return `${name} makes no attack roll, so it has no ${typed.edge ?? 'called shot'}.`;
  const takesSlot =
    command.type === 'cast' ? command.spell.slot && index === undefined : activity?.heal;
  return typed.slot && !takesSlot ? `${name} takes no slot. Leave out the @${typed.slot}.` : null;
}
