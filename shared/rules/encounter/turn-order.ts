import type { Campaign } from '../../schema/campaign';
import type { Seat } from '../../schema/creature';
import type { Encounter } from '../../schema/encounter';
import type { Rules } from '../../schema/rules';
import { editions } from '../../tables/editions';
import { isWaiting } from '../roster';

/** Whether surprise costs it its first turn, and any reaction or legendary action until then. */
export const isHeldBySurprise = (seat: Seat | undefined, { edition }: Rules): boolean =>
  !!seat?.surprised && editions[edition].surprise === 'losesTurn';

/**
 * Whether the creature at `index` has a turn coming in this round, when the count has reached
 * `from`. Everyone gets one turn a round however the order is changed; a newcomer whose place has
 * already gone by waits for the next.
 */
export function isStillToAct(
  campaign: Campaign,
  fight: Encounter,
  index: number,
  from: number,
): boolean {
  const seat = campaign.creatures[fight.order[index] ?? '']?.seats[fight.id];
  if (!seat || seat.waiting || seat.lastRound >= fight.round) return false;
  return seat.joinedRound < fight.round || index >= from;
}

/** Ids in the order that their places will come, from after the active one to the end of the next round. */
export function placesToCome(campaign: Campaign, fight: Encounter): string[] {
  const from = fight.order.indexOf(fight.activeId ?? '') + 1;
  const thisRound = fight.order.filter((_, index) => isStillToAct(campaign, fight, index, from));
  const nextRound = fight.order.filter((id) => !isWaiting(campaign.creatures[id], fight));
  return [...thisRound, ...nextRound];
}

export const turnsToCome = (campaign: Campaign, fight: Encounter): string[] =>
  placesToCome(campaign, fight).filter((id) => !campaign.creatures[id]?.dead);
