<script lang="ts">
  import { clockText } from '@shared/clock';
  import type { Creature } from '@shared/schema/creature';
  import { stabiliseDc } from '@shared/tables/default-rules';
  import { run } from '../current.svelte';
  import Pips from '../ui/Pips.svelte';
  import Popover from '../ui/Popover.svelte';
  import CheckForm from './CheckForm.svelte';

  const { creature }: { creature: Creature } = $props();
  const creatureId = $derived(creature.id);

  let hp = $state(1);

  const set = (changes: Partial<Creature['deathSaves']>) =>
    run({
      type: 'editCreature',
      creatureId,
      changes: { deathSaves: { ...creature.deathSaves, ...changes } },
    });
</script>

<div class="row">
  {#if creature.dead}
    <form
      class="row"
      onsubmit={(event) => (event.preventDefault(), run({ type: 'revive', creatureId, hp }))}
    >
      <button class="small">Revive</button>
      <label class="inline">
        with <input
          class="small"
          type="number"
          min="1"
          required
          aria-label="Hit points on reviving"
          bind:value={hp}
        /> HP
      </label>
    </form>
  {:else if creature.stable}
    {const { wakesAt } = $derived(creature.stable)}
    <span><b>Stable.</b> Comes round {wakesAt ? `on ${clockText(wakesAt)}` : 'in 1d4 hours'}.</span>
  {:else}
    <span class="note">Passed</span>
    <Pips
      label="Death saves passed"
      count={3}
      filled={creature.deathSaves.successes}
      color="var(--good)"
      onset={(successes) => set({ successes })}
    />
    <span class="note">Failed</span>
    <Pips
      label="Death saves failed"
      count={3}
      filled={creature.deathSaves.failures}
      color="var(--harm)"
      onset={(failures) => set({ failures })}
    />
    <Popover label="Stabilise" class="small">
      {#snippet children(close)}
        <CheckForm
          skill="medicine"
          dc={stabiliseDc}
          verb="Stabilise"
          subjectId={creatureId}
          onroll={(healerId, roll) => (
            run({ type: 'stabilise', creatureId, check: { healerId, roll } }),
            close()
          )}
        >
          <button type="button" onclick={() => (run({ type: 'stabilise', creatureId }), close())}>
            With a kit or spell, no check
          </button>
          <p class="eyebrow">Or Medicine, DC {stabiliseDc}</p>
        </CheckForm>
      {/snippet}
    </Popover>
    <button class="small" onclick={() => run({ type: 'callDeathSave', creatureId })}>
      Save now
    </button>
  {/if}
</div>

<style>
  .row {
    gap: 4px;
  }
</style>
