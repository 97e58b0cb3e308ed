<script lang="ts">
  const { name, onclick }: { name: string; onclick?: (() => void) | undefined } = $props();

  const title = 'Some of its figures were not understood, so they are not rolled.';
</script>

{#if onclick}
  <button type="button" class="chip gold" {title} aria-label="Not read: correct {name}" {onclick}>
    Not read
  </button>
{:else}
  <span class="chip gold" {title}>Not read</span>
{/if}

<style>
  .chip {
    min-height: 0;
    padding: 0 5px;
    font: 11px/16px var(--sans);
  }
</style>
