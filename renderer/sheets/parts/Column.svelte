<script lang="ts">
  import type { Leaf } from '../model';
  import BlockView from './BlockView.svelte';

  const { leaf, index }: { leaf: Leaf; index: number } = $props();
</script>

<div class="column" data-column={index} style:font-size="{leaf.size}pt">
  {#each leaf.columns[index] ?? [] as block, at (at)}
    <BlockView {block} />
  {/each}
</div>
