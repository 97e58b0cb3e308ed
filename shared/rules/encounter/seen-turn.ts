import type { Campaign } from '../../schema/campaign';
import type { Creature } from '../../schema/creature';
import type { Encounter, SeenTurn } from '../../schema/encounter';
import { foldOf } from './groups';
import { isHeldBySurprise, turnsToCome } from './turn-order';

/** The turn as it would stand if those in sight were the only ones in the fight. */
export function seenTurn(campaign: Campaign, fight: Encounter, inSight: Creature[]): SeenTurn {
  if (fight.heldTurn) return fight.heldTurn;
  const places = new Map<string | null, number>(inSight.map(({ id }, index) => [id, index]));
  const losesTurn = (place: number) =>
    isHeldBySurprise(inSight[place]?.seats[fight.id], campaign.rules);
  const { activeId, round } = places.has(fight.activeId) ? fight : fight.shownTurn;
  const coming = turnsToCome(campaign, places.has(activeId) ? { ...fight, activeId } : fight)
    .flatMap((id) => places.get(id) ?? [])
    .filter((place, at, all) => !(losesTurn(place) && all.indexOf(place) === at));
  const turn = (round: number, active?: number, next?: number) => ({
    round,
    active: active ?? null,
    next: next === active ? null : (next ?? null),
  });

  if (places.has(activeId)) return turn(round, places.get(activeId), coming[0]);

  // An empty marker would tell of a turn that nobody sees, so it moves on early.
  const [first, ...later] = coming;
  if (first === undefined) return turn(Math.max(1, round));
  const fold = foldOf(inSight[first], fight);
  const second = later.find((place) => !fold || foldOf(inSight[place], fight) !== fold);
  // What is to come holds the whole of the next round: anyone more still acts in this one.
  const thisRound = coming.length > inSight.filter(({ dead }) => !dead).length;
  return turn(fight.round + (thisRound ? 0 : 1), first, second);
}
