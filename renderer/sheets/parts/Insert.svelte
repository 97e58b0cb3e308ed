<script lang="ts">
  import type { Leaf } from '../model';
  import Column from './Column.svelte';
  import Logo from './Logo.svelte';

  const { leaf }: { leaf: Leaf } = $props();
  const { layout, subtitle, headOf } = $derived(leaf.part);
  const { title, credits } = $derived(headOf?.(leaf.columns.flat()) ?? leaf.part);
</script>

<div class="page">
  <div class="paper {layout}">
    {#if layout === 'insert'}
      <div class="masthead">
        <Logo />
        <h1 class={{ long: title.length > 50 }}>{title}</h1>
        <p>{[subtitle, leaf.continued && !headOf && 'continued'].filter(Boolean).join(' · ')}</p>
      </div>
    {/if}
    <div class="columns">
      {#each leaf.columns.keys() as index (index)}
        <Column {leaf} {index} />
      {/each}
    </div>
    <div class="foot">
      <p>{credits.join(' ')}</p>
      <b>Woundkeeper</b>
    </div>
  </div>
</div>
