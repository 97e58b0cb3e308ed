<script lang="ts">
  const { when }: { when: boolean } = $props();
</script>

{#if when}<span class="chip gold" title="Nobody gave this value, so it is a guess.">
    assumed
  </span>{/if}

<style>
  .chip {
    padding: 0 5px;
    font: 11px/16px var(--sans);
  }
</style>
