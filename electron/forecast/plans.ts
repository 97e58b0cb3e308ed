// Turns what the DM asks into a job for the workers, and their counts into the answer.
import type { Fire, Schedule } from '@shared/ipc/forecast';
import { inOwnForm } from '@shared/rules/forms';
import { isRecurring } from '@shared/rules/roster';
import { unhurt } from '@shared/rules/unhurt';
import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import type { Rules } from '@shared/schema/rules';
import { play } from '../engine/core/play';
import { glossaryFor } from '../library/spells';
import { campaignFigures } from './campaign-forecast';
import type { Counts } from './counts';
import { encounterFigures } from './encounter-forecast';
import { encounterOf, lineUp } from './line-up';
import type { LineUp } from './line-up';
import type { Job } from './runs';
import { diceOfRun, seedOf } from './seeded-dice';

export interface Asked {
  encounterId: string;
  fire: Fire;
  runs?: number | undefined;
  seed?: string | undefined;
}

export interface Plan<Forecast> {
  job: Job;
  read: (counts: Counts) => Forecast;
}

const usualSeed = '1';

const linedUp = async (campaign: Campaign, encounterId: string): Promise<LineUp> =>
  lineUp(campaign, encounterId, (await glossaryFor(campaign.rules)).spells);

const progressOf = ({ runs, lineUps }: Job, counts: Counts) => ({
  runs: counts.of('runs'),
  planned: runs,
  margin: counts.margin(),
  assumptions: [...new Set(lineUps.flatMap(({ assumptions }) => assumptions))],
});

export async function planEncounter(campaign: Campaign, asked: Asked) {
  const { encounterId, fire, runs = 10_000, seed = usualSeed } = asked;
  const lineUps: [LineUp] = [await linedUp(campaign, encounterId)];
  const job = { kind: 'encounter' as const, lineUps, fire, runs, seed: seedOf(seed) };
  const read = (counts: Counts) => ({
    ...encounterFigures(job, counts),
    ...progressOf(job, counts),
  });
  return { job, read };
}

const after = (campaign: Campaign, command: Command): Campaign =>
  play(campaign, command, diceOfRun(0, 0)).campaign;

/** The party rested and whole, and the encounter open: itself if it is prepared, or else a copy. */
function freshStart(campaign: Campaign, encounterId: string): Campaign {
  const creatures = { ...campaign.creatures };
  for (const creature of Object.values(creatures).filter(isRecurring)) {
    const { id, stats, seats, ally, benched, dead, makesDeathSaves } = inOwnForm(creature);
    if (!dead) creatures[id] = { ...unhurt(stats), id, seats, ally, benched, makesDeathSaves };
  }
  const fresh = { ...campaign, creatures, questions: [], report: null };
  const prepared = encounterOf(campaign, encounterId).status === 'prepared';
  return after(fresh, { type: prepared ? 'openEncounter' : 'copyEncounter', encounterId });
}

export async function planCampaign(
  campaign: Campaign,
  asked: Asked & { schedule: Schedule; changes: Partial<Rules> },
) {
  const { fire, schedule, changes, runs = 1000, seed = usualSeed } = asked;
  const own = freshStart(campaign, asked.encounterId);
  const changed = Object.keys(changes).length
    ? [{ ...after(own, { type: 'setRules', rules: changes }), serial: own.serial }]
    : [];
  const lineUps = await Promise.all(
    [own, ...changed].map((each) => linedUp(each, each.openEncounterId ?? '')),
  );
  const job = { kind: 'campaign' as const, lineUps, fire, schedule, runs, seed: seedOf(seed) };
  const read = (counts: Counts) => ({
    ...campaignFigures(job, counts),
    ...progressOf(job, counts),
  });
  return { job, read };
}
