<script lang="ts">
  import { offeredLocations } from '@shared/rules/injuries/injury-effects';
  import type { Place } from '@shared/schema/injury';
  import { run, current } from '../../current.svelte';
  import PlaceFields from '../PlaceFields.svelte';

  const { creatureId, ondone }: { creatureId: string; ondone: () => void } = $props();

  let place = $state<Place>({
    locationId: offeredLocations(current.rules)[0]?.id ?? '',
    side: 'left',
  });
  let severity = $state(1);
  let duration = $state(1);
  let dealtBy = $state('');

  async function add(event: SubmitEvent) {
    event.preventDefault();
    if (await run({ type: 'addInjury', creatureId, place, severity, duration, dealtBy })) ondone();
  }
</script>

<form class="stack" onsubmit={add}>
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
  <button class="primary">Add</button>
</form>
