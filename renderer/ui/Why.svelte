<script lang="ts">
  import Popover from './Popover.svelte';

  /** `about` names the number: "AC". Draws nothing when there are no reasons. */
  const { about, reasons, base }: { about: string; reasons: string[]; base?: string } = $props();
</script>

{#if reasons.length}
  <span>
    <Popover label="Why? {about}" class="quiet small">
      {#snippet trigger()}why?{/snippet}
      <p class="eyebrow">{about}</p>
      <ul class="bare">
        {#if base}<li class="soft">Normally {base}</li>{/if}
        {#each reasons as reason, index (index)}<li>{reason}</li>{/each}
      </ul>
    </Popover>
  </span>
{/if}

<style>
  span > :global(button.small) {
    padding: 0 3px;
    color: var(--accent);
    font-size: 12px;
    text-decoration: underline dotted;
  }
</style>
