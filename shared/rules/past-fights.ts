import type { Campaign } from '../schema/campaign';
import type { Creature, Seat } from '../schema/creature';
import type { Encounter } from '../schema/encounter';
import { combatantsOf } from './roster';
import { unhurt } from './unhurt';

export const blankSeat: Seat = {
  letter: 'a',
  initiative: null,
  surprised: false,
  reactionUsed: false,
  joinedRound: 0,
  lastRound: 0,
};

/** The monsters that an ended fight has put away. They are not among the campaign's creatures. */
export const pastMonstersOf = (campaign: Campaign, { id }: Encounter): Creature[] =>
  (campaign.pastFights[id]?.monsters ?? []).flatMap(({ statsId, maxHp, state, seat }, index) => {
    const shared = campaign.pastStatBlocks[statsId]?.stats;
    if (!shared) return [];
    const stats = maxHp ? { ...shared, maxHp } : shared;
    const seats = { [id]: { ...blankSeat, ...seat } };
    return { ...unhurt(stats), ...state, id: `${id}-${index + 1}`, seats } as Creature;
  });

/** An encounter's combatants, or for a fight that has been put away its NPCs and monsters. */
export const castOf = (campaign: Campaign, encounter: Encounter): Creature[] => [
  ...combatantsOf(campaign, encounter),
  ...(campaign.pastFights[encounter.id]?.npcIds ?? []).flatMap(
    (id) => campaign.creatures[id] ?? [],
  ),
  ...pastMonstersOf(campaign, encounter),
];
