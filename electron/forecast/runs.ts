import { playSessions } from './campaign-forecast';
import type { CampaignJob } from './campaign-forecast';
import type { Counts } from './counts';
import { playEncounter } from './encounter-forecast';
import type { EncounterJob } from './encounter-forecast';
import { diceOfRun } from './seeded-dice';
import { MoveBook } from './tactics/moves';

export type Job = (EncounterJob | CampaignJob) & { seed: number; runs: number };

/** Returns the function that plays one of the job's runs, by its number, and counts what came of it. */
export function playerOf(job: Job): (run: number, counts: Counts) => void {
  const books = job.lineUps.map(({ spells }) => new MoveBook(spells));
  return (run, counts) => {
    for (const [place, book] of books.entries()) {
      // Each set of rules starts from the same dice, so that two alike give one answer.
      const dice = diceOfRun(job.seed, run);
      if (job.kind === 'encounter') playEncounter(job, book, dice, counts);
      else playSessions(job, place, book, dice, counts);
    }
    counts.add('runs');
  };
}
