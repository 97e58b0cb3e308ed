import { isCharacter, takesPart } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { Draft } from '../core/draft';
import { seat, unseat } from '../encounter/seats';

const preparedIn = ({ campaign }: Draft): string[] =>
  Object.values(campaign.encounters).flatMap(({ id, status }) => (status === 'prepared' ? id : []));

/** A new character takes part in the fights that were prepared before it came. */
export function joinPreparedEncounters(draft: Draft, creatures: Creature[]): void {
  const characters = creatures.filter((each) => isCharacter(each) && takesPart(each));
  if (characters.length === 0) return;
  for (const id of preparedIn(draft)) seat(draft, draft.encounter(id), characters);
}

/** A character leaves the prepared fights on being benched or dying, and joins them on its return. */
export function followParty(draft: Draft, before: Campaign): void {
  for (const id of [...(draft.touched.get('creatures') ?? [])]) {
    const [was, now] = [before.creatures[id], draft.campaign.creatures[id]];
    if (!was || !now || !isCharacter(now) || takesPart(was) === takesPart(now)) continue;
    if (takesPart(now)) joinPreparedEncounters(draft, [draft.creature(id)]);
    else
      for (const fightId of preparedIn(draft))
        if (now.seats[fightId]) unseat(draft, draft.encounter(fightId), [id]);
  }
}
