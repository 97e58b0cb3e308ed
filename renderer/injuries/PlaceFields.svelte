<script lang="ts">
  import { locationOf } from '@shared/rules/injuries/injury-effects';
  import type { Place } from '@shared/schema/injury';
  import { sides } from '@shared/vocabulary';
  import { capital } from '@shared/words';
  import { current } from '../current.svelte';

  const { place, onchange }: { place: Place | null; onchange: (place: Place) => unknown } =
    $props();

  const rules = $derived(current.rules);
  const locations = $derived(
    rules.locations.filter(({ id, retired }) => !retired || id === place?.locationId),
  );
</script>

<label class="field">
  Location
  <select
    bind:value={
      () => place?.locationId ?? '',
      (locationId) => onchange({ locationId, side: place?.side ?? 'left' })
    }
  >
    {#if !place}<option value="" disabled>Choose…</option>{/if}
    {#each locations as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>
{#if place && locationOf(place, rules)?.sided}
  <label class="field">
    Side
    <select bind:value={() => place.side ?? '', (side) => side && onchange({ ...place, side })}>
      {#if !place.side}<option value="" disabled>Choose…</option>{/if}
      {#each sides as side (side)}<option value={side}>{capital(side)}</option>{/each}
    </select>
  </label>
{/if}
