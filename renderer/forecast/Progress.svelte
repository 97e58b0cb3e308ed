<script lang="ts">
  import type { ForecastEvents } from '@shared/ipc/forecast';
  import type { Forecasting } from './forecasting.svelte';

  interface Props {
    run: Forecasting<ForecastEvents['forecast.progress']['soFar']>;
    /** What one run is, in the plural. */
    of: string;
  }

  const { run, of }: Props = $props();

  const { runs, planned } = $derived((!run.stale && run.soFar) || { runs: 0, planned: 1 });
  const played = $derived(`${runs.toLocaleString('en')} ${of}`);
</script>

{#if run.status === 'running'}
  <progress aria-label="Progress" value={runs} max={planned}></progress>
  <span class="note figures grow">{runs ? `${played} so far` : 'Starting…'}</span>
  <button type="button" onclick={() => run.cancel()}>Cancel</button>
{:else}
  <span class="note grow" role="status">
    {#if run.status === 'finished'}Played {played}.{:else if runs}Stopped after {played}.{/if}
    Nothing in the campaign has changed.
  </span>
  {#if run.status === 'stopped' && !run.fault}
    <button type="button" onclick={() => run.restart()}>Run again</button>
  {/if}
{/if}

<style>
  progress {
    width: 160px;
    height: 6px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--hover);
  }
  progress::-webkit-progress-value {
    background: var(--gold);
  }
  span {
    line-height: 30px;
  }
</style>
