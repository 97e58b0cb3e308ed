import type { ForecastEvents } from '@shared/ipc/forecast';
import type { Campaign } from '@shared/schema/campaign';
import { requireCampaign } from '../campaign/current';
import { handle, send } from '../shell/ipc';
import type * as Plans from './plans';

type Forecast = ForecastEvents['forecast.progress']['soFar'];

let running: AbortController | undefined;

/** Stops any forecast that is under way, and starts this one. */
async function start<F extends Forecast>(
  ticket: number,
  plan: (plans: typeof Plans, campaign: Campaign) => Promise<Plans.Plan<F>>,
): Promise<F | null> {
  running?.abort();
  const { signal } = (running = new AbortController());
  const { campaign } = requireCampaign();
  const { forecast } = await import('./threads');
  return forecast(await plan(await import('./plans'), campaign), {
    signal,
    onProgress: (soFar) => send('dm', 'forecast.progress', { ticket, soFar }),
  });
}

export function serveForecasts(): void {
  handle({
    'forecast.encounter': (asked) =>
      start(asked.ticket, (plans, campaign) => plans.planEncounter(campaign, asked)),
    'forecast.campaign': (asked) =>
      start(asked.ticket, (plans, campaign) => plans.planCampaign(campaign, asked)),
    'forecast.cancel': () => running?.abort(),
  });
}
