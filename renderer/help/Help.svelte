<script lang="ts">
  import type { Component } from 'svelte';
  import { provideActions } from '../ui/actions.svelte';
  import Palette from './palette/Palette.svelte';

  type Sheet = Component<{ onclose: () => void; query?: string }>;

  let Open = $state.raw<Sheet | undefined>();
  let finding = $state(false);

  /** What the manual searches for as it opens. */
  let query = $state('');

  async function openManual(search = '') {
    query = search;
    finding = false;
    Open = (await import('./manual/Manual.svelte')).default;
  }

  const opens = (load: () => Promise<{ default: Sheet }>) => async () =>
    (Open = (await load()).default);

  provideActions(() => [
    {
      id: 'palette',
      label: 'Find any action',
      group: 'General',
      key: 'Ctrl+K',
      // Loaded with the page, so that no letter typed straight after the key goes astray.
      run: () => ((Open = undefined), (finding = true)),
    },
    {
      id: 'manual',
      label: 'Open the manual',
      group: 'General',
      key: 'F1',
      run: () => openManual(),
    },
    {
      id: 'keys',
      label: 'Keys and typing',
      group: 'General',
      key: '?',
      run: opens(() => import('./KeySheet.svelte')),
    },
    {
      id: 'about',
      label: 'About Woundkeeper',
      group: 'General',
      run: opens(() => import('./About.svelte')),
    },
  ]);
</script>

{#if finding}<Palette onclose={() => (finding = false)} onlookup={openManual} />{/if}
{#if Open}<Open {query} onclose={() => (Open = undefined)} />{/if}
