<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
</script>

<div class="empty">
  <h2>{title}</h2>
  <p class="soft">{text}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 10px;
    height: 100%;
    padding: 24px;
    text-align: center;
  }
  p {
    max-width: 46ch;
  }
  .row {
    justify-content: center;
  }
</style>
