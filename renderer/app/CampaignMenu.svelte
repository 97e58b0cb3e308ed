<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { run, current } from '../current.svelte';
  import { provideActions, runAction } from '../ui/actions.svelte';
  import Popover from '../ui/Popover.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import NameDialog from './NameDialog.svelte';

  let renaming = $state(false);
  let recapping = $state(false);
  let open = $state(false);

  provideActions(() => [
    { id: 'recap', label: 'Session recap', group: 'Campaign', run: () => (recapping = true) },
    {
      id: 'campaign.rename',
      label: 'Rename the campaign',
      group: 'Campaign',
      run: () => (renaming = true),
    },
    {
      id: 'campaign.switch',
      label: 'Switch campaign',
      group: 'Campaign',
      run: () => (open = true),
    },
  ]);
</script>

<Popover label="Campaign: {current.campaign.name}" class="quiet" menu bind:open>
  {#snippet trigger()}
    <span class="name clip">{current.campaign.name}</span><ChevronDown size={14} />
  {/snippet}
  {#await attempt('campaigns.list') then result}
    {#each result.ok ? result.value.filter(({ deletedAt }) => !deletedAt) : [] as { id, name } (id)}
      <button onclick={() => attempt('campaigns.open', { campaignId: id })}>
        <span class="clip">{name}</span>
        {#if id === current.campaignId}<Check size={14} aria-label="open" />{/if}
      </button>
    {/each}
  {/await}
  <hr />
  <button onclick={() => (recapping = true)}>Session recap…</button>
  <button onclick={() => runAction('campaign.new')}>New campaign…</button>
  <button onclick={() => (renaming = true)}>Rename…</button>
  <button onclick={() => runAction('import')}>Import…</button>
  <button onclick={() => runAction('export')}>Export…</button>
</Popover>

{#if renaming}
  <NameDialog
    title="Rename the campaign"
    verb="Rename"
    name={current.campaign.name}
    onsave={(name) => run({ type: 'renameCampaign', name })}
    onclose={() => (renaming = false)}
  />
{/if}
{#if recapping}
  {#await import('../recap/RecapDialog.svelte') then { default: RecapDialog }}
    <RecapDialog onclose={() => (recapping = false)} />
  {/await}
{/if}

<style>
  .name {
    max-width: min(260px, 17vw);
    font: 700 17px var(--serif);
  }
</style>
