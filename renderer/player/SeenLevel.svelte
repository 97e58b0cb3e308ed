<script lang="ts">
  import type { SeenCreature } from '@shared/ipc/player';
  import LevelBadge from '../ui/LevelBadge.svelte';

  const { level, stable }: { level: SeenCreature['level']; stable?: boolean | undefined } =
    $props();
</script>

{#if stable}
  <LevelBadge level="dying" label="Stable" />
{:else if level}
  <span class={{ stale: level.stale }}>
    <LevelBadge
      level={level.name}
      label={level.stale ? `Was ${level.label.toLowerCase()}` : level.label}
    />
  </span>
{/if}

<style>
  .stale {
    filter: grayscale(1);
  }
</style>
