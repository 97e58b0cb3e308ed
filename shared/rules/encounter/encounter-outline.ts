import type { Campaign } from '../../schema/campaign';
import type { Encounter } from '../../schema/encounter';
import { tallied } from '../../words';
import { difficultyOf, type Difficulty } from './difficulty';
import { castOf } from './past-fights';
import { isFoe } from '../roster';

/** "Ogre, Goblin × 3". */
export const foesText = (campaign: Campaign, encounter: Encounter): string =>
  tallied(
    castOf(campaign, encounter).flatMap((one) => (isFoe(one) && !one.lair ? one.stats.name : [])),
  ).join(', ');

/** A fight that is over is rated for the party as it was then. */
export const difficultyOfEncounter = (
  campaign: Campaign,
  encounter: Encounter,
): Difficulty | null =>
  difficultyOf(
    castOf(campaign, encounter),
    campaign.rules,
    campaign.pastFights[encounter.id]?.partyLevels,
  );
