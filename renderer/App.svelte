<script lang="ts">
  import './ui/theme.css';
  import './ui/controls.css';
  import { releaseClickedButton, runActionForKey } from './app/keyboard';
  import LazyScreen from './app/LazyScreen.svelte';
  import NameDialog from './app/NameDialog.svelte';
  import { view } from './app/screens.svelte';
  import TopBar from './app/TopBar.svelte';
  import Welcome from './app/Welcome.svelte';
  import DamageWatch from './backups/DamageWatch.svelte';
  import { listen } from './bridge';
  import EncounterScreen from './encounter/EncounterScreen.svelte';
  import Help from './help/Help.svelte';
  import { playersAction } from './player/toggle';
  import PortraitDrop from './portraits/PortraitDrop.svelte';
  import { current } from './current.svelte';
  import Transfer from './transfer/Transfer.svelte';
  import { isTextField, provideActions, runAction } from './ui/actions.svelte';
  import Toasts from './ui/Toasts.svelte';
  import { attempt } from './ui/toasts.svelte';

  let creating = $state(false);

  listen('menu', (id) => {
    const editsText = (id === 'undo' || id === 'redo') && isTextField(document.activeElement);
    if (editsText) document.execCommand(id);
    // Leaving the screen would take an open dialog, and what was typed in it, along.
    else if (!/^(screen\.|undo|redo)/.test(id) || !document.querySelector('dialog[open]'))
      runAction(id);
  });

  /** A campaign that cannot be drawn must not bar the way to the others. */
  function leaveCampaign(error: unknown) {
    console.error(error);
    current.fault = 'It could not be shown. Help > Open Error Log has the cause.';
    current.status = 'failed';
  }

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

{#if current.status === 'open'}
  <svelte:boundary onerror={leaveCampaign}>
    <TopBar />
    <PortraitDrop />
    <main>
      {#key current.campaignId}
        {#if view.screen === 'encounter'}
          <EncounterScreen />
        {:else}
          <LazyScreen screen={view.screen} />
        {/if}
      {/key}
    </main>
  </svelte:boundary>
{:else if current.status === 'none'}
  <Welcome />
{:else if current.status === 'failed'}
  {#await import('./backups/Trouble.svelte') then { default: Trouble }}<Trouble />{/await}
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
<DamageWatch />
<Transfer />
<Toasts />

<style>
  main {
    height: calc(100vh - 44px);
    contain: strict;
  }
</style>
