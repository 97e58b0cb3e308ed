<script lang="ts">
  import type { Creature } from '@shared/schema/creature';
  import { run } from '../current.svelte';
  import Popover from '../ui/Popover.svelte';
  import CreatureFace from './CreatureFace.svelte';
  import { givePortrait } from './give-portrait';

  const { creature }: { creature: Creature } = $props();

  function choose(alone: boolean): void {
    const { id } = creature;
    const input = Object.assign(document.createElement('input'), {
      type: 'file',
      accept: 'image/*',
    });
    input.onchange = () => input.files?.[0] && givePortrait(id, input.files[0], alone);
    input.click();
  }
</script>

<Popover label="Portrait" class="quiet portrait" menu>
  {#snippet trigger()}<CreatureFace {creature} />{/snippet}
  <button onclick={() => choose(false)}>Choose a picture</button>
  {#if creature.stats.kind === 'monster' && creature.copy}
    <button onclick={() => choose(true)}>Choose a picture for this copy alone</button>
  {/if}
  {#if creature.portraitId}
    <button onclick={() => run({ type: 'setPortrait', creatureId: creature.id, picture: null })}>
      Remove the portrait
    </button>
  {/if}
  <hr />
  <p class="note">You can also drop a picture here, or paste one.</p>
</Popover>

<style>
  :global(button.portrait) {
    --face: 40px;
    flex: none;
    align-self: center;
    margin-right: 8px;
    padding: 0;
  }
  p {
    padding: 2px 9px 4px;
  }
</style>
