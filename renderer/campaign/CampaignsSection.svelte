<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { CampaignListing } from '@shared/ipc/campaign';
  import { plural } from '@shared/words';
  import { announceDeletion } from '../app/outside-changes.svelte';
  import { listen } from '../bridge';
  import { when } from '../backups/when';
  import { current } from '../current.svelte';
  import { runAction } from '../ui/actions.svelte';
  import { attempt, toast } from '../ui/toasts.svelte';

  let listings = $state.raw<CampaignListing[]>([]);
  const deleted = $derived(listings.filter(({ deletedAt }) => deletedAt));

  async function refresh() {
    const result = await attempt('campaigns.list');
    if (result.ok) listings = result.value;
  }

  // A rename, or the undoing of one, arrives as a change to the open campaign.
  $effect(() => {
    void current.campaign.name;
    void refresh();
  });

  $effect(() => listen('campaigns.changed', refresh));

  async function remove({ id: campaignId, name }: CampaignListing) {
    const wasOpen = campaignId === current.campaignId;
    if (!(await attempt('campaigns.delete', { campaignId })).ok) return;
    announceDeletion(name, async () => {
      return (await attempt('campaigns.undelete', { campaignId, open: wasOpen })).ok;
    });
  }

  async function duplicate(campaignId: string) {
    const copy = await attempt('campaigns.duplicate', { campaignId });
    if (!copy.ok) return;
    const { id, name } = copy.value;
    const open = () => attempt('campaigns.open', { campaignId: id });
    toast(`Made the copy “${name}”.`, { action: { label: 'Open it', run: open } });
  }
</script>

<div class="stack">
  <div class="row">
    <h2 class="grow">Campaigns</h2>
    <button onclick={() => runAction('campaign.sample')}>New sample</button>
    <button class="primary" onclick={() => runAction('campaign.new')}>
      <Plus size={16} />New campaign
    </button>
  </div>
  <ul class="bare stack" aria-label="Campaigns">
    {#each listings.filter(({ deletedAt }) => !deletedAt) as listing (listing.id)}
      {const campaignId = $derived(listing.id)}
      <li class="card row" aria-current={campaignId === current.campaignId}>
        <div class="grow">
          <h3 class="clip">{listing.name}</h3>
          <p class="note">
            {plural(listing.characters, 'character')} · last played {when(listing.playedAt)}
          </p>
        </div>
        {#if campaignId === current.campaignId}
          <span class="chip injury">Open now</span>
          <button onclick={() => runAction('campaign.rename')}>Rename</button>
        {:else}
          <button onclick={() => attempt('campaigns.open', { campaignId })}>Open</button>
        {/if}
        <button onclick={() => duplicate(campaignId)}>Duplicate</button>
        <button class="danger" onclick={() => remove(listing)}>Delete</button>
      </li>
    {/each}
  </ul>
  {#if deleted.length}
    <h3 class="eyebrow">Deleted, and kept whole</h3>
    <ul class="bare stack" aria-label="Deleted campaigns">
      {#each deleted as { id, name, characters, deletedAt } (id)}
        <li class="row deleted">
          <span class="clip">{name}</span>
          <span class="note grow">
            {plural(characters, 'character')} · deleted {when(deletedAt ?? 0)}
          </span>
          <button onclick={() => attempt('campaigns.undelete', { campaignId: id })}>
            Bring back
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  div.stack {
    max-width: 820px;
  }
  [aria-current='true'] {
    border-color: var(--accent);
  }
  .eyebrow {
    margin-top: 10px;
  }
  .deleted {
    padding: 0 15px;
  }
  .deleted .clip {
    max-width: 45%;
  }
</style>
