<script lang="ts">
  import type { Arrival, Creature } from '@shared/schema/creature';
  import type { Encounter } from '@shared/schema/encounter';
  import ArrivalSelect from '../command/ArrivalSelect.svelte';
  import { run } from '../current.svelte';
  import { waveOf } from './row-actions';

  const { creature, encounter }: { creature: Creature; encounter: Encounter } = $props();

  const wave = $derived(waveOf(creature, encounter));
  const set = (creatureIds: string[], arrives: Arrival | null) =>
    run({ type: 'setArrival', creatureIds, arrives });
</script>

<div class="row">
  <span class="note">Arrives</span>
  <ArrivalSelect
    arrives={creature.seats[encounter.id]?.arrives}
    round={encounter.round}
    onchange={(arrives) => set(wave, arrives ?? null)}
  />
  <button class="small" onclick={() => set(wave, null)}>
    Bring in{wave.length > 1 ? ` all ${wave.length}` : ''} now
  </button>
  {#if wave.length > 1}
    <button class="small" onclick={() => set([creature.id], null)}>Only this one</button>
  {/if}
</div>
