<script lang="ts">
  import { restoreFile } from '../backups/restore-file';
  import { provideActions, runAction } from '../ui/actions.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import icon from '../../build/icons/icon.svg';
  import { outsideChanges } from './outside-changes.svelte';

  provideActions(() => {
    const { last } = outsideChanges;
    if (!last) return [];
    const detail = last.label;
    return [
      {
        id: 'undo',
        label: 'Undo',
        detail,
        group: 'General',
        key: 'Ctrl+Z',
        run: () => outsideChanges.undo(last),
      },
    ];
  });
</script>

<main>
  <img src={icon} alt="" width="112" height="112" />
  <h1>Woundkeeper</h1>
  <p class="soft">
    Runs your fights in initiative order, and keeps the books on every injury from the hit to the
    last week of recovery. Everything is saved as you play.
  </p>
  <div class="row">
    <!-- svelte-ignore a11y_autofocus -->
    <button class="primary" autofocus onclick={() => attempt('campaigns.createSample')}>
      Try the sample campaign
    </button>
    <button onclick={() => runAction('campaign.new')}>New campaign</button>
    <button onclick={() => runAction('import')}>Import a file</button>
    <button onclick={restoreFile}>Restore a backup</button>
  </div>
  {#await attempt('campaigns.list') then result}
    {#each result.ok ? result.value : [] as { id, name } (id)}
      <button class="quiet soft" onclick={() => attempt('campaigns.undelete', { campaignId: id })}>
        Bring back “{name}”
      </button>
    {/each}
  {/await}
</main>

<style>
  main {
    display: grid;
    place-content: safe center;
    justify-items: center;
    gap: 14px;
    height: 100vh;
    overflow: auto;
    text-align: center;
  }
  h1 {
    font-size: 44px;
  }
  p {
    max-width: 52ch;
    margin-bottom: 8px;
    font-size: 16px;
  }
  .row {
    justify-content: center;
  }
  .row button {
    padding: 8px 16px;
  }
</style>
