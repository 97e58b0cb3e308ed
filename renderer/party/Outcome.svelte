<script lang="ts">
  import { current } from '../current.svelte';

  const shown = 4;
  /** What happened before the screen was opened is no news. */
  const old = current.log[0];
  const latest = $derived(current.log[0]);
  const entries = $derived(
    latest && latest !== old && !current.position.redo ? latest.entries.slice(-shown) : [],
  );
</script>

<!-- This screen has no log, so the outcome of the last thing done is told here. -->
<div role="status" aria-label="Outcome" class={{ told: entries.length }}>
  {#each entries as { tone, text, detail }, index (index)}
    <p class="clip" title={detail}>
      <span class={tone}>{text}</span>
      <span class="note">{detail}</span>
    </p>
  {/each}
</div>

<style>
  .told {
    padding: 4px 12px;
    border-top: 1px solid var(--rule);
    background: var(--page);
  }
  .harm,
  .injury {
    color: var(--harm);
  }
  .mend {
    color: var(--good);
  }
  @media (height < 600px) {
    p:nth-last-child(n + 3) {
      display: none;
    }
  }
</style>
