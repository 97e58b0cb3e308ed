import { Refusal } from '@shared/refusal';
import { featureNamed } from '@shared/rules/actions/target-limits';
import { nameOf } from '@shared/rules/names';
import { reactionBar, seatIn, shieldOf } from '@shared/rules/combat/reactions';
import type { Creature } from '@shared/schema/creature';
import { beginSpell, payForSpell } from '../actions/casting';
import type { Draft } from '../core/draft';
import { giveCondition } from '../effects/conditions';

export function spendReaction(draft: Draft, creature: Creature): void {
  const bar = reactionBar(draft.campaign, creature);
  if (bar) throw new Refusal(`${nameOf(creature)} has no reaction: ${bar}.`);
  const seat = seatIn(draft.campaign, creature);
  if (seat) seat.reactionUsed = true;
}

/** Takes a reaction that is on offer, and spends what it costs. */
export function takeReaction(draft: Draft, creature: Creature, name: string): void {
  const spell = shieldOf(creature);
  if (spell?.name === name) {
    payForSpell(draft, creature, spell);
    beginSpell(draft, creature, spell, undefined);
    return giveCondition(draft, creature, { name, sourceId: creature.id });
  }
  spendReaction(draft, creature);
  const feature = featureNamed(creature.stats, name);
  if (feature?.limit) creature.spent.features.push(feature.name);
  draft.tell(creature, 'plain', `reacts with ${name}`);
}
