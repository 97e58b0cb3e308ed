<script lang="ts">
  import type { Component } from 'svelte';
  import { provideActions } from '../ui/actions.svelte';
  import Palette from './Palette.svelte';

  type Sheet = Component<{ onclose: () => void }>;

  let Open = $state.raw<Sheet | undefined>();

  const opens = (load: () => Promise<{ default: Sheet }>) => async () =>
    (Open = (await load()).default);

  provideActions(() => [
    {
      id: 'palette',
      label: 'Find any action',
      group: 'General',
      key: 'Ctrl+K',
      // Loaded with the page, so that no letter typed straight after the key goes astray.
      run: () => (Open = Palette),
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

{#if Open}<Open onclose={() => (Open = undefined)} />{/if}
