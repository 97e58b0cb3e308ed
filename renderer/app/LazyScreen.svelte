<script lang="ts" module>
  import type { Component } from 'svelte';

  const files = import.meta.glob<{ default: Component }>([
    '../{party,library,print,campaign}/*Screen.svelte',
  ]);
  const fetched: Record<string, Promise<{ default: Component }> | undefined> = {};
  const load = (name: string) =>
    (fetched[name] ??= Object.entries(files).find(([path]) =>
      path.startsWith(`../${name}/`),
    )?.[1]());

  // Hits are typed there too, so it must be ready for the very next key.
  setTimeout(() => requestIdleCallback(() => load('party')), 500);
</script>

<script lang="ts">
  import { provideButtons } from '../ui/actions.svelte';
  import type { Screen } from './screens.svelte';

  const { screen }: { screen: Exclude<Screen, 'encounter'> } = $props();

  provideButtons('On this screen', () => document.querySelector('main'));
</script>

{#await load(screen) then loaded}
  {#if loaded}<loaded.default />{/if}
{/await}
