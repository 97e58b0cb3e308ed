<script lang="ts">
  import type { Listing } from '@shared/ipc/library';
  import { challengeRatings, crText } from '@shared/rules/challenge';
  import { capital } from '@shared/words';
  import { catalog } from '../catalog.svelte';
  import { familyOf, sourceOf, type Filters } from './filters';

  let { filters = $bindable() }: { filters: Filters } = $props();

  /** The chosen value stays on offer after its last creature is deleted. */
  const choices = (of: (listing: Listing) => string, chosen?: string) =>
    [...new Set([...catalog.all.map(of), chosen])].filter((name) => name !== undefined).sort();
</script>

{#each [['minCr', 'Lowest CR', 'From CR'], ['maxCr', 'Highest CR', 'To CR']] as const as [bound, label, any] (bound)}
  <select class="small" aria-label={label} bind:value={filters[bound]}>
    <option value={undefined}>{any}</option>
    {#each challengeRatings as cr (cr)}<option value={cr}>CR {crText(cr)}</option>{/each}
  </select>
{/each}
<select class="small grow" aria-label="Creature type" bind:value={filters.type}>
  <option value={undefined}>Any type</option>
  {#each choices(familyOf, filters.type) as type (type)}<option value={type}>
      {capital(type)}
    </option>{/each}
</select>
<select class="small grow" aria-label="From source" bind:value={filters.source}>
  <option value={undefined}>Any source</option>
  {#each choices(sourceOf, filters.source) as source (source)}<option value={source}>
      {source}
    </option>{/each}
</select>
<button
  class="small"
  aria-pressed={Boolean(filters.own)}
  onclick={() => (filters.own = !filters.own)}
>
  Mine
</button>

<style>
  select.grow {
    min-width: 92px;
  }
</style>
