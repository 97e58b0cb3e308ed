<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Encounter } from '@shared/schema/encounter';
  import { run, current } from '../current.svelte';
  import { provideActions } from '../ui/actions.svelte';
  import Popover from '../ui/Popover.svelte';

  const { name }: { name: string } = $props();
  const mostEnded = 30;

  let open = $state(false);

  function listing(): Encounter[] {
    const all = Object.values(current.campaign.encounters);
    const ended = all.filter(({ status }) => status === 'ended');
    return [
      ...all.filter(({ status }) => status !== 'ended'),
      ...ended.slice(-mostEnded).reverse(),
    ];
  }

  provideActions(() => [
    {
      id: 'encounter.switch',
      label: 'Open another encounter',
      group: 'Encounter',
      run: () => (open = true),
    },
  ]);
</script>

<Popover label="Encounter: {name}" class="quiet picker" menu bind:open>
  {#snippet trigger()}<span class="name clip">{name}</span><ChevronDown size={14} />{/snippet}
  <button onclick={() => run({ type: 'createEncounter' })}>New encounter</button>
  <hr />
  {#each listing() as { id, name, status, round } (id)}
    <button onclick={() => run({ type: 'openEncounter', encounterId: id })}>
      <span class="grow clip">{name}</span>
      <span class="note">{status === 'paused' ? `paused in round ${round}` : status}</span>
    </button>
  {/each}
</Popover>

<style>
  :global(button.picker) {
    min-width: 60px;
  }
  .name {
    font: 700 19px var(--serif);
    font-variant-numeric: lining-nums;
  }
  .grow {
    text-align: start;
  }
</style>
