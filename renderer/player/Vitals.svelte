<script lang="ts">
  import type { SeenHealth } from '@shared/ipc/player';

  const { health }: { health: SeenHealth } = $props();
</script>

{#snippet marks(label: string, filled: number, color: string)}
  <span class="marks" role="img" aria-label="{label}: {filled} of 3" style:color>
    {#each { length: 3 }, index (index)}<i class={{ filled: index < filled }}></i>{/each}
  </span>
{/snippet}

<span class="vitals">
  {#if health.deathSaves}
    {@render marks('Death saves passed', health.deathSaves.successes, 'var(--good)')}
    {@render marks('Death saves failed', health.deathSaves.failures, 'var(--harm)')}
  {:else}
    <span><b>{health.hp}</b><span class="soft">/{health.maxHp}</span></span>
    {#if health.tempHp}<span style:color="var(--ward)">+{health.tempHp}</span>{/if}
    {#if health.own}<span class="soft">(own {health.own.hp})</span>{/if}
  {/if}
</span>

<style>
  .vitals,
  .marks {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.4em;
  }
  .marks {
    gap: 0.12em;
  }
  i {
    width: 0.65em;
    height: 0.65em;
    border: 0.09em solid;
    border-radius: 50%;
  }
  .marks + .marks i {
    border-radius: 0;
  }
  .filled {
    background: currentColor;
  }
</style>
