import { Refusal } from '@shared/refusal';
import { nameOf } from '@shared/rules/names';
import { reactionBar } from '@shared/rules/reactions';
import { runningFightOf } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import type { Draft } from '../core/draft';

export function spendReaction(draft: Draft, creature: Creature): void {
  const bar = reactionBar(draft.campaign, creature);
  if (bar) throw new Refusal(`${nameOf(creature)} has no reaction: ${bar}.`);
  const seat = creature.seats[runningFightOf(draft.campaign)?.id ?? ''];
  if (seat) seat.reactionUsed = true;
}

export function takeReaction(draft: Draft, creature: Creature, name: string): void {
  spendReaction(draft, creature);
  draft.tell(creature, 'plain', `reacts with ${name}`);
}
