import { untrack } from 'svelte';
import type { Result } from '@shared/ipc/request';
import { ask, listen } from '../bridge';

let lastTicket = 0;

/**
 * A forecast that runs while its component lives, and starts over when anything that `request`
 * reads changes.
 */
export class Forecasting<Forecast> {
  /** The latest figures. They stay on screen, `stale`, until a new run has some. */
  soFar = $state.raw<Forecast>();
  stale = $state(false);
  status = $state<'running' | 'finished' | 'stopped'>('running');
  fault = $state('');
  #attempts = $state(0);

  constructor(request: (ticket: number) => Promise<Result<Forecast | null>>) {
    $effect(() => {
      void this.#attempts;
      const ticket = ++lastTicket;
      untrack(() => Object.assign(this, { stale: true, status: 'running', fault: '' }));
      const show = (soFar?: Forecast) => Object.assign(this, { soFar, stale: false });
      const unlisten = listen('forecast.progress', (progress) => {
        if (progress.ticket === ticket) show(progress.soFar as Forecast);
      });
      void request(ticket).then((result) => {
        if (ticket !== lastTicket) return;
        unlisten();
        this.status = result.ok && result.value ? 'finished' : 'stopped';
        this.fault = result.ok ? '' : result.message;
        if (result.ok && result.value) show(result.value);
        else if (this.stale || this.fault) show();
      });
      return () => {
        unlisten();
        this.cancel();
      };
    });
  }

  cancel(): void {
    void ask('forecast.cancel');
  }

  restart(): void {
    this.#attempts++;
  }
}
