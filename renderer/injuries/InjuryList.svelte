<script lang="ts">
  import type { Creature } from '@shared/schema/creature';
  import { current } from '../current.svelte';
  import Popover from '../ui/Popover.svelte';
  import AddInjury from './AddInjury.svelte';
  import ChartEntry from './ChartEntry.svelte';
  import InjuryEntry from './InjuryEntry.svelte';
  import { injuriesOf } from './marks';

  const { creature, compact = false }: { creature: Creature; compact?: boolean } = $props();

  const rules = $derived(current.rules);
  const { injuries, chartInjuries } = $derived(injuriesOf(creature, rules));
</script>

{#if rules.effectAndDuration || rules.chart}
  <div class={{ compact }}>
    {#if injuries.length || chartInjuries.length}
      <ul class="bare" aria-label="Injuries">
        {#each injuries as injury (injury.id)}<InjuryEntry {creature} {injury} {compact} />{/each}
        {#each chartInjuries as injury (injury.id)}<ChartEntry {creature} {injury} />{/each}
      </ul>
    {:else}
      <span class="note">No injuries.</span>
    {/if}
    <Popover label="Add an injury" class="small">
      {#snippet children(close)}<AddInjury creatureId={creature.id} ondone={close} />{/snippet}
    </Popover>
  </div>
{/if}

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
  ul > :global(li.charted) {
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
