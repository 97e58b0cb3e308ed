<script lang="ts">
  import { nameOf } from '@shared/rules/names';
  import { current } from '../current.svelte';
  import type { Row } from './line.svelte';

  interface Props {
    label: string;
    none: string;
    rows: Row[];
    id: string | undefined;
    onchange: (id: string | undefined) => void;
  }

  const { label, none, rows, id, onchange }: Props = $props();

  // A big fight has many rows, so they are listed only once the DM reaches for the list.
  let wanted = $state(false);
  const ids = $derived(wanted ? rows.map((row) => row.id) : id ? [id] : []);
</script>

<select
  class="small"
  aria-label={label}
  value={id ?? ''}
  onpointerenter={() => (wanted = true)}
  onfocus={() => (wanted = true)}
  onchange={({ currentTarget }) => onchange(currentTarget.value || undefined)}
>
  <option value="">{none}</option>
  {#each ids.flatMap((each) => current.campaign.creatures[each] ?? []) as creature (creature.id)}
    <option value={creature.id}>{nameOf(creature)}</option>
  {/each}
</select>

<style>
  select {
    max-width: 150px;
  }
</style>
