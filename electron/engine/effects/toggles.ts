import type { D20Test } from '@shared/rules/combat/d20';
import { innateSources } from '@shared/rules/effects/sources';
import { runningFightOf } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import type { Draft } from '../core/draft';
import type { Commands } from '../core/handlers';
import { namesOf } from '../core/labels';
import { endConditions } from './condition-ends';

function setToggle(draft: Draft, creatureId: string, name: string, on: boolean): void {
  const creature = draft.creature(creatureId);
  const toggles = (creature.toggles ?? []).filter((other) => other !== name);
  if (on) toggles.push(name);
  creature.toggles = toggles.length ? toggles : undefined;
}

/** A modifier with a limit has counted. */
export function useUp(draft: Draft, { creatureId, influence }: D20Test['spends'][number]): void {
  const { modifier, from } = influence;
  const fight = runningFightOf(draft.campaign);
  if (modifier.limit === 'perTurn' && fight)
    draft.encounter(fight.id).usedThisTurn = [
      ...(fight.usedThisTurn ?? []),
      `${creatureId} ${from.name}`,
    ];
  if (modifier.limit !== 'once') return;
  const creature = draft.creature(creatureId);
  if (modifier.when?.toggle) setToggle(draft, creatureId, modifier.when.toggle, false);
  if (from.uses) creature.spent.features.push(from.uses.name);
  endConditions(draft, creature, ({ id }) => id === from.condition?.id);
}

/** A charge that found no target does not carry into the next turn. */
export function dropPassingToggles(draft: Draft, creature: Creature): void {
  if (!creature.toggles) return;
  for (const { modifiers } of innateSources(creature.stats, draft.rules))
    for (const { limit, when } of modifiers)
      if (limit === 'once' && when?.toggle) setToggle(draft, creature.id, when.toggle, false);
}

export const toggleCommands = {
  toggle(draft, { creatureId, name, on }) {
    setToggle(draft, creatureId, name, on);
    return `“${name}” ${on ? 'on' : 'off'} for ${namesOf(draft, [creatureId])}`;
  },
} satisfies Partial<Commands>;
