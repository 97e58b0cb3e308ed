<script lang="ts">
  import type { Snippet } from 'svelte';

  const { name, text, children }: { name: string; text: string; children: Snippet } = $props();
</script>

<div class="option">
  <div class="words">
    <b>{name}</b>
    <p class="note">{text}</p>
  </div>
  <div class="row">{@render children()}</div>
</div>

<style>
  .option {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 16px;
    padding: 8px 0;
    border-top: 1px solid var(--rule);
  }
  .words {
    flex: 1 1 200px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  b {
    font-weight: 600;
  }
</style>
