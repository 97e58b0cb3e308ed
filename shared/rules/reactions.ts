import type { Campaign } from '../schema/campaign';
import type { Creature } from '../schema/creature';
import { editions } from '../tables/editions';
import { everyInfluence, findFlag, influencesOn } from './effects/influences';
import { runningFightOf } from './roster';

/** Why it cannot take a reaction now, or null when it can. */
export function reactionBar(campaign: Campaign, creature: Creature): string | null {
  const { rules } = campaign;
  const seat = creature.seats[runningFightOf(campaign)?.id ?? ''];
  if (seat?.surprised && editions[rules.edition].surprise === 'losesTurn') return 'it is surprised';
  if (seat?.reactionUsed) return 'already used';
  return findFlag(influencesOn(creature, rules), 'noReactions')?.from.name ?? null;
}

export interface Reaction {
  name: string;
  /** It raises AC, so it needs an attack roll to answer. */
  parries: boolean;
}

/** What it could do about an attack that hits it. */
export function reactionsOf(campaign: Campaign, creature: Creature, melee: boolean): Reaction[] {
  const found = everyInfluence(creature, campaign.rules).flatMap(({ modifier, from }) => {
    const answers = modifier.when?.reaction === 'any' || (melee && modifier.when?.reaction);
    return answers ? { name: from.name, parries: 'on' in modifier && modifier.on === 'ac' } : [];
  });
  return found.length && reactionBar(campaign, creature) ? [] : found;
}

/** Whether a reaction could still undo or lessen the latest hit on it. */
export function couldStillReact(campaign: Campaign, creatureId: string): boolean {
  const { lastHit, creatures } = campaign;
  const creature = creatures[creatureId];
  const [only, other] = lastHit?.targets ?? [];
  if (!creature || other || only?.id !== creatureId || only.reaction) return false;
  return reactionsOf(campaign, creature, !lastHit?.distant).length > 0;
}
