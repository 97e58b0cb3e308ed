import { alike } from '@shared/patch';
import { combatantsOf, runningFightOf } from '@shared/rules/roster';
import { isInSight } from '@shared/rules/secrecy';
import { seenTurn } from '@shared/rules/encounter/seen-turn';
import type { Campaign } from '@shared/schema/campaign';
import type { Encounter } from '@shared/schema/encounter';
import type { Draft } from '../core/draft';

const inSight = (campaign: Campaign, fight: Encounter) =>
  combatantsOf(campaign, fight).filter((each) => isInSight(each, fight));

const lineUp = (campaign: Campaign, fight: Encounter) =>
  inSight(campaign, fight).map(({ id, dead }) => [id, !dead]);

function turnToHold(before: Campaign, after: Campaign, fight: Encounter): Encounter['heldTurn'] {
  const earlier = runningFightOf(before);
  if (earlier?.id !== fight.id || !after.creatures[fight.activeId ?? '']?.hidden) return undefined;
  if (!alike(lineUp(before, earlier), lineUp(after, fight))) return undefined;
  return seenTurn(before, earlier, inSight(before, earlier));
}

/** While a hidden creature acts, the players' markers move only if those in sight change. */
export function holdSeenTurn(draft: Draft, before: Campaign): void {
  const fight = runningFightOf(draft.campaign);
  if (!fight) return;
  const held = turnToHold(before, draft.campaign, fight);
  if (held !== fight.heldTurn) draft.encounter(fight.id).heldTurn = held;
}
