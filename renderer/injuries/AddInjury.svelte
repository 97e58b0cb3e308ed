<script lang="ts">
  import { offeredLocations } from '@shared/rules/injuries/injury-effects';
  import type { ChartInjury, Place } from '@shared/schema/injury';
  import { run, current } from '../current.svelte';
  import ChartFields from './ChartFields.svelte';
  import PlaceFields from './PlaceFields.svelte';

  const { creatureId, ondone }: { creatureId: string; ondone: () => void } = $props();

  const { rules } = current.campaign;
  let charted = $state(!rules.effectAndDuration);
  let place = $state<Place>({ locationId: offeredLocations(rules)[0]?.id ?? '', side: 'left' });
  let severity = $state(1);
  let duration = $state(1);
  let dealtBy = $state('');
  let entry = $state<Omit<ChartInjury, 'id'>>({ result: 'arm', complicated: false });

  async function add(event: SubmitEvent) {
    event.preventDefault();
    const added = charted
      ? run({ type: 'addChartInjury', creatureId, ...entry })
      : run({ type: 'addInjury', creatureId, place, severity, duration, dealtBy });
    if (await added) ondone();
  }
</script>

<form class="stack" onsubmit={add}>
  {#if rules.effectAndDuration && rules.chart}
    <div class="row" role="radiogroup" aria-label="Rule">
      <label class="inline">
        <input type="radio" name="rule" value={false} bind:group={charted} /> Effect & Duration
      </label>
      <label class="inline">
        <input type="radio" name="rule" value={true} bind:group={charted} /> Injury Chart
      </label>
    </div>
  {/if}
  {#if charted}
    <ChartFields {...entry} onchange={(changed) => (entry = changed)} />
  {:else}
    <div class="row">
      <PlaceFields {place} onchange={(changed) => (place = changed)} />
      <label class="field">
        Severity <input type="number" min="1" max="9999" required bind:value={severity} />
      </label>
      <label class="field">
        Duration <input type="number" min="1" max="9999" required bind:value={duration} />
      </label>
    </div>
    <label class="field">Dealt by <input maxlength="200" bind:value={dealtBy} /></label>
  {/if}
  <button class="primary">Add</button>
</form>

<style>
  form {
    width: 340px;
  }
</style>
