import type { Campaign } from '../../schema/campaign';
import type { Creature, Seat } from '../../schema/creature';
import type { Encounter } from '../../schema/encounter';
import { nameOf } from '../names';
import { combatantsOf, isFoe, isRecurring, isWaiting } from '../roster';
import { unhurt } from '../unhurt';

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

/** How each character came out of an ended fight, with its injuries where the history has them. */
export const partyAfter = ({ history }: Campaign, { summary }: Encounter): string[] =>
  (summary?.party ?? []).map((line, index) =>
    [
      line,
      ...(summary?.injuries?.[index] ?? []).map(({ id, name, course }) =>
        course ? `${history[id]?.name ?? name} ${course}` : name,
      ),
    ].join(' · '),
  );

/** An encounter's combatants, or for a fight that has been put away its NPCs and monsters. */
export const castOf = (campaign: Campaign, encounter: Encounter): Creature[] => [
  ...combatantsOf(campaign, encounter),
  ...(campaign.pastFights[encounter.id]?.npcIds ?? []).flatMap(
    (id) => campaign.creatures[id] ?? [],
  ),
  ...pastMonstersOf(campaign, encounter),
];

/** The monsters against the party that an ended fight left on their feet, and that did not give up. */
export const foesStanding = (campaign: Campaign, encounter: Encounter): Creature[] =>
  castOf(campaign, encounter).filter(
    (each) =>
      isFoe(each) &&
      !isRecurring(each) &&
      !each.lair &&
      each.hp > 0 &&
      !isWaiting(each, encounter) &&
      !encounter.defeated.some(({ name }) => name === nameOf(each)),
  );
