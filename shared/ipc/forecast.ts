import * as v from 'valibot';
import { Count, Id, whole } from '../schema/basics';
import { Rules } from '../schema/rules';
import { request } from './request';

const Fire = v.picklist(['focused', 'spread']);
export type Fire = v.InferOutput<typeof Fire>;

export const mostSessions = 50;
export const mostFightsEach = 8;
export const mostRestDays = 365;

/** So many sessions of one encounter, with so much rest. */
const Schedule = v.object({
  sessions: whole(1, mostSessions),
  fightsEach: whole(1, mostFightsEach),
  /** Days of downtime after each session. With none, the party gets one long rest. */
  restDays: whole(0, mostRestDays),
  /** Whether it rests in a town. */
  town: v.boolean(),
});
export type Schedule = v.InferOutput<typeof Schedule>;

interface Progress {
  /** How many have been played, of those `planned`. */
  runs: number;
  planned: number;
  /** Each chance is within this of the truth, 19 times in 20. */
  margin: number;
  /** What the stat blocks left unsaid, in whole sentences. */
  assumptions: string[];
}

export const fates = ['falls', 'dies', 'injured', 'overAWeek', 'forGood'] as const;
export type Fate = (typeof fates)[number];

/** Chances run from 0 to 1. */
export interface EncounterForecast extends Progress {
  partyWins: number;
  /** Both sides were still standing when the forecast gave up. */
  undecided: number;
  /** The mean. */
  rounds: number;
  characters: ({ name: string; assumed: boolean } & Record<Fate, number>)[];
}

/** What one set of rules does to the party over all the sessions. */
export interface Outlook {
  someoneMaimed: number;
  someoneDies: number;
  /** The share of the fights that it wins. */
  wins: number;
  /** The mean number of wounds that the party still carries after each session's rest. */
  wounds: { mean: number; margin: number }[];
}

export interface CampaignForecast extends Progress {
  /** Under the campaign's own rules, then under the changed ones. */
  outlooks: Outlook[];
}

/** `ticket` tells its progress from that of a forecast that it replaced. */
const asked = { ticket: Count, encounterId: Id, fire: Fire };

/** One runs at a time. Each replies when it has finished, or with null when it was stopped. */
export const forecastRequests = {
  'forecast.encounter': request<EncounterForecast | null>()(v.object(asked)),
  'forecast.campaign': request<CampaignForecast | null>()(
    v.object({ ...asked, schedule: Schedule, changes: v.partial(Rules) }),
  ),
  'forecast.cancel': request<void>()(v.void()),
};

export interface ForecastEvents {
  'forecast.progress': { ticket: number; soFar: EncounterForecast | CampaignForecast };
}
