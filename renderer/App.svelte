<script lang="ts">
  import './ui/theme.css';
  import './ui/controls.css';
  import { releaseClickedButton, runActionForKey } from './app/keyboard';
  import LazyScreen from './app/LazyScreen.svelte';
  import NameDialog from './app/NameDialog.svelte';
  import { view } from './app/screens.svelte';
  import TopBar from './app/TopBar.svelte';
  import Welcome from './app/Welcome.svelte';
  import { listen } from './bridge';
  import EncounterScreen from './encounter/EncounterScreen.svelte';
  import Help from './help/Help.svelte';
  import { playersAction } from './player/toggle';
  import { table } from './table.svelte';
  import { isTextField, provideActions, runAction } from './ui/actions.svelte';
  import EmptyState from './ui/EmptyState.svelte';
  import Toasts from './ui/Toasts.svelte';
  import { attempt } from './ui/toasts.svelte';

  let creating = $state(false);

  void table.load();

  listen('menu', (id) => {
    const editsText = (id === 'undo' || id === 'redo') && isTextField(document.activeElement);
    if (editsText) document.execCommand(id);
    else runAction(id);
  });

  provideActions(() => [
    playersAction,
    { id: 'campaign.new', label: 'New campaign', group: 'Campaign', run: () => (creating = true) },
    {
      id: 'campaign.sample',
      label: 'New sample campaign',
      group: 'Campaign',
      run: () => attempt('campaigns.createSample'),
    },
  ]);
</script>

<svelte:window onkeydown={runActionForKey} onclick={releaseClickedButton} />

{#if table.status === 'open'}
  <TopBar />
  <main>
    {#key table.campaignId}
      {#if view.screen === 'encounter'}
        <EncounterScreen />
      {:else}
        <LazyScreen screen={view.screen} />
      {/if}
    {/key}
  </main>
{:else if table.status === 'none'}
  <Welcome />
{:else if table.status === 'failed'}
  <EmptyState title="Your campaigns could not be opened" text={table.fault}>
    <button onclick={() => table.load()}>Try again</button>
  </EmptyState>
{/if}

{#if creating}
  <NameDialog
    title="New campaign"
    verb="Create"
    onsave={async (name) => (await attempt('campaigns.create', { name })).ok}
    onclose={() => (creating = false)}
  />
{/if}
<Help />
<Toasts />

<style>
  main {
    height: calc(100vh - 44px);
    contain: strict;
  }
</style>
