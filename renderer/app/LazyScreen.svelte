<script lang="ts">
  import type { Component } from 'svelte';
  import type { Screen } from './screens.svelte';

  const { screen }: { screen: Exclude<Screen, 'encounter'> } = $props();

  const files = import.meta.glob<{ default: Component }>([
    '../{party,library,print,campaign}/*Screen.svelte',
  ]);
  const load = (name: string) =>
    Object.entries(files).find(([path]) => path.startsWith(`../${name}/`))?.[1]();
</script>

{#await load(screen) then loaded}
  {#if loaded}<loaded.default />{/if}
{/await}
