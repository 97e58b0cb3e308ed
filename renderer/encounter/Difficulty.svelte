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
    {difficulty.text}
  </span>
{/if}
