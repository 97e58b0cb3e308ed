<script lang="ts">
  import type { Leaf } from '../model';
  import Insert from './Insert.svelte';
  import Trifold from './Trifold.svelte';

  const { leaves, width, height }: { leaves: Leaf[]; width: number; height: number } = $props();
</script>

<div class="leaves" style:--width="{width}mm" style:--height="{height}mm">
  {#each leaves as leaf, index (index)}
    {#if leaf.part.layout === 'trifold'}
      <Trifold {leaf} />
    {:else}
      <Insert {leaf} />
    {/if}
  {/each}
</div>
