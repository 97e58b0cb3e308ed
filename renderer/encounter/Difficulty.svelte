<script lang="ts">
  import { difficultyOf } from '@shared/rules/encounter/difficulty';
  import { combatantsOf } from '@shared/rules/roster';
  import type { Encounter } from '@shared/schema/encounter';
  import { current } from '../current.svelte';

  const { encounter }: { encounter: Encounter } = $props();

  const difficulty = $derived(
    difficultyOf(combatantsOf(current.campaign, encounter), current.rules),
  );
</script>

{#if difficulty}
  <span class={['chip', difficulty.severe ? 'injury' : 'gold']} title={difficulty.working}>
    <span class="long">{difficulty.text}</span>
    <span class="short">{difficulty.rating}</span>
  </span>
{/if}

<style>
  @container (width < 720px) {
    .long {
      display: none;
    }
  }
  @container (width >= 720px) {
    .short {
      display: none;
    }
  }
</style>
