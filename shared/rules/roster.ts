import type { Campaign } from '../schema/campaign';
import type { Creature } from '../schema/creature';
import type { Encounter } from '../schema/encounter';

export const isCharacter = (creature: Creature): boolean => creature.stats.kind === 'character';

export const isFoe = (creature: Creature): boolean => !isCharacter(creature) && !creature.ally;

/** What a foe summons is part of that foe's own challenge. */
export const givesXp = (creature: Creature): boolean =>
  isFoe(creature) && !creature.lair && !creature.summoned;

/** Whether a new encounter starts with this character in it. */
export const takesPart = ({ benched, dead }: Creature): boolean => !benched && !dead;

/** A character or a recurring NPC: one who is kept between fights. */
export const isRecurring = (creature: Creature): boolean => creature.stats.kind !== 'monster';

/** Ids count up, whereas a record that undo brings back goes to the end of its collection. */
function byArrival(a: Creature, b: Creature): number {
  const [first, second] = [a, b].map(({ id }) => id.slice(1).split('.').map(Number));
  const gap = (part: number) => (first?.[part] ?? 0) - (second?.[part] ?? 0);
  return gap(0) || gap(1) || 0;
}

export const partyOf = (campaign: Campaign): Creature[] =>
  Object.values(campaign.creatures).filter(isCharacter).sort(byArrival);

/** The characters, then the recurring NPCs. */
export const rosterOf = (campaign: Campaign): Creature[] =>
  Object.values(campaign.creatures)
    .filter(isRecurring)
    .sort((a, b) => Number(isCharacter(b)) - Number(isCharacter(a)) || byArrival(a, b));

export const openEncounterOf = (campaign: Campaign): Encounter | undefined =>
  campaign.openEncounterId ? campaign.encounters[campaign.openEncounterId] : undefined;

export function runningFightOf(campaign: Campaign): Encounter | undefined {
  const encounter = openEncounterOf(campaign);
  return encounter?.status === 'running' ? encounter : undefined;
}

/** It belongs to a wave that has not come yet. */
export const isWaiting = (creature: Creature | undefined, { id }: Encounter): boolean =>
  !!creature?.seats[id]?.waiting;

export const combatantsOf = (campaign: Campaign, encounter: Encounter): Creature[] =>
  encounter.order.map((id) => campaign.creatures[id]).filter((each) => each !== undefined);
