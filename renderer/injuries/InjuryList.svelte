<script lang="ts">
  import { tableInjuriesOf } from '@shared/rules/injuries/tables';
  import type { Creature } from '@shared/schema/creature';
  import { current } from '../current.svelte';
  import Popover from '../ui/Popover.svelte';
  import AddInjury from './add/AddInjury.svelte';
  import InjuryEntry from './InjuryEntry.svelte';
  import TableEntry from './TableEntry.svelte';

  const { creature, compact = false }: { creature: Creature; compact?: boolean } = $props();

  const rules = $derived(current.rules);
  const injuries = $derived(rules.effectAndDuration ? creature.injuries : []);
  const tableInjuries = $derived(tableInjuriesOf(creature, rules));
</script>

<div class={{ compact }}>
  {#if injuries.length || tableInjuries.length}
    <ul class="bare" aria-label="Injuries">
      {#each injuries as injury (injury.id)}<InjuryEntry {creature} {injury} {compact} />{/each}
      {#each tableInjuries as injury (injury.id)}<TableEntry {creature} {injury} />{/each}
    </ul>
  {:else}
    <span class="note">No injuries.</span>
  {/if}
  <Popover label="Add an injury" class="small">
    {#snippet children(close)}<AddInjury creatureId={creature.id} ondone={close} />{/snippet}
  </Popover>
</div>

<style>
  ul > :global(li) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin-bottom: 14px;
    padding-left: 10px;
    border-left: 3px solid var(--harm);
    overflow-wrap: anywhere;
  }
  .compact ul > :global(li) {
    gap: 1px;
    margin-bottom: 8px;
    font-size: 13px;
  }
  ul > :global(li.tabled) {
    border-color: var(--gold);
  }
  ul :global(.title) {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 8px;
    font-size: 12.5px;
  }
  ul :global(.title > b) {
    font: 700 17px/1.2 var(--serif);
  }
  ul > :global(li > .row) {
    gap: 4px;
  }
</style>
