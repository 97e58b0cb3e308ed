<script lang="ts">
  import type { SeenCreature } from '@shared/ipc/player';
  import { capital } from '@shared/words';
  import LevelBadge from '../ui/LevelBadge.svelte';

  const { creature }: { creature: SeenCreature } = $props();
  const { level, health, fallen } = $derived(creature);
</script>

{#if fallen}
  <LevelBadge level="dead" />
{:else if health?.stable}
  <LevelBadge level="dying" label="Stable" />
{:else if level}
  <span class={{ stale: level.stale }}>
    <LevelBadge
      level={level.name}
      label={level.stale ? `Was ${level.name}` : capital(level.name)}
    />
  </span>
{/if}

<style>
  .stale {
    filter: grayscale(1);
  }
</style>
