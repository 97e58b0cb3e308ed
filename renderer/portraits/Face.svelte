<script lang="ts">
  import type { Emblem } from '@shared/portraits/emblem';
  import outlines from '../../generated/emblems.json';

  // It is `--face` wide, and says nothing that the name beside it does not.
  const { emblem, picture }: { emblem: Emblem; picture?: string | undefined } = $props();
</script>

{#if picture}
  <img class="face" src={picture} alt="" draggable="false" />
{:else}
  <svg class="face" viewBox="-80 -80 672 672" aria-hidden="true"><path d={outlines[emblem]} /></svg>
{/if}

<style>
  .face {
    display: block;
    flex: none;
    width: var(--face);
    height: var(--face);
    border-radius: 18%;
    background: var(--hover);
    fill: var(--face-ink, var(--ink-soft));
  }
</style>
