<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { difficultyOfEncounter, foesText } from '@shared/rules/encounter/encounter-outline';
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
    ...listing()
      .filter(({ id, status }) => status !== 'ended' && id !== current.campaign.openEncounterId)
      .map(({ id, name }) => ({
        id: `encounter.open.${id}`,
        label: `Open “${name}”`,
        group: 'Encounter',
        run: () => run({ type: 'openEncounter', encounterId: id }),
      })),
  ]);
</script>

<Popover label="Encounter: {name}" class="quiet picker" menu bind:open>
  {#snippet trigger()}<span class="name clip">{name}</span><ChevronDown size={14} />{/snippet}
  <button onclick={() => run({ type: 'createEncounter' })}>New encounter</button>
  <hr />
  {#each listing() as encounter (encounter.id)}
    {const { id, name, status, round } = $derived(encounter)}
    {const foes = $derived(foesText(current.campaign, encounter))}
    {const difficulty = $derived(difficultyOfEncounter(current.campaign, encounter))}
    <button onclick={() => run({ type: 'openEncounter', encounterId: id })}>
      <span class="entry grow">
        <span class="clip">{name}</span>
        <span class="note end">{status === 'paused' ? `paused in round ${round}` : status}</span>
        <span class="note foes">{foes || 'No foes'}</span>
        {#if difficulty}
          <span class={['note end', { fault: difficulty.severe }]}>{difficulty.text}</span>
        {/if}
      </span>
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
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    column-gap: 14px;
    text-align: start;
  }
  .foes {
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .end {
    text-align: end;
  }
</style>
