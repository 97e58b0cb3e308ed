import { alike } from '@shared/patch';
import { inOwnForm, ownStats } from '@shared/rules/forms';
import { blankSeat } from '@shared/rules/encounter/past-fights';
import { combatantsOf, isCharacter, isRecurring } from '@shared/rules/roster';
import { hitDiceCount } from '@shared/rules/statistics';
import { unhurt } from '@shared/rules/unhurt';
import type { Creature } from '@shared/schema/creature';
import type { Encounter } from '@shared/schema/encounter';
import type { PastFight, PastMonster, PastStatBlock } from '@shared/schema/past-fight';
import type { StatBlock } from '@shared/schema/stat-block';
import type { Draft } from '../core/draft';

// Only the latest ended fight leaves its monsters among the creatures. Earlier ones keep theirs in
// a short form that no command has to look through, so that a long campaign stays light.

const differences = <T extends object>(value: T, usual: object): Partial<T> =>
  Object.fromEntries(
    Object.entries(value).filter(([key, own]) => !alike(own, Reflect.get(usual, key))),
  ) as Partial<T>;

function sharedStatBlock(draft: Draft, stats: StatBlock): PastStatBlock {
  const twin = Object.values(draft.campaign.pastStatBlocks).find(
    ({ stats: held }) => held.name === stats.name && alike({ ...held, maxHp: stats.maxHp }, stats),
  );
  return twin ?? draft.put('pastStatBlocks', { id: draft.newId('b'), stats });
}

function shortened(draft: Draft, monster: Creature, fight: Encounter): PastMonster {
  const { id, stats, seats, conditions, concentration, ...state } = inOwnForm(monster);
  const { reactionUsed, lastRound, ...seat } = seats[fight.id] ?? blankSeat;
  const shared = sharedStatBlock(draft, stats);
  return {
    statsId: shared.id,
    ...(stats.maxHp !== shared.stats.maxHp && { maxHp: stats.maxHp }),
    state: differences(state, unhurt(stats)),
    seat: differences(seat, blankSeat),
  };
}

/** Notes the party's levels, which may change before the fight is put away. */
export function noteParty(draft: Draft, fight: Encounter): PastFight {
  const party = combatantsOf(draft.campaign, fight).filter(isCharacter);
  const partyLevels = party.map((each) => hitDiceCount(ownStats(each)));
  return draft.put('pastFights', { id: fight.id, partyLevels, npcIds: [], monsters: [] });
}

/** Call it before an ended fight's seats are emptied. */
export function keepCast(draft: Draft, fight: Encounter): void {
  const past = draft.campaign.pastFights[fight.id] ?? noteParty(draft, fight);
  const others = combatantsOf(draft.campaign, fight).filter((each) => !isCharacter(each));
  draft.put('pastFights', {
    ...past,
    npcIds: others.filter(isRecurring).map(({ id }) => id),
    monsters: others.flatMap((each) => (isRecurring(each) ? [] : shortened(draft, each, fight))),
  });
}

/** The stat blocks that no other fight needs go with it. */
export function forgetCast(draft: Draft, { id }: Encounter): void {
  if (!draft.campaign.pastFights[id]) return;
  draft.remove('pastFights', id);
  const { pastFights, pastStatBlocks } = draft.campaign;
  const monsters = Object.values(pastFights).flatMap((past) => past.monsters);
  const needed = new Set(monsters.map(({ statsId }) => statsId));
  for (const statsId of Object.keys(pastStatBlocks))
    if (!needed.has(statsId)) draft.remove('pastStatBlocks', statsId);
}
