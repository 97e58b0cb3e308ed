<script lang="ts">
  import { backupReasons } from '@shared/ipc/backups';
  import type { Backup, BackupList } from '@shared/ipc/backups';
  import { listen } from '../bridge';
  import { runAction } from '../ui/actions.svelte';
  import { attempt, toast } from '../ui/toasts.svelte';
  import { restoreFile } from './restore-file';
  import RestoreDialog from './RestoreDialog.svelte';
  import { when } from './when';

  const shownAtFirst = 6;

  let list = $state.raw<BackupList>();
  let restoring = $state.raw<Backup>();
  let showsAll = $state(false);
  let busy = $state(false);

  async function refresh() {
    const result = await attempt('backups.list');
    if (result.ok) list = result.value;
  }

  async function make() {
    if (busy) return;
    busy = true;
    const result = await attempt('backups.make');
    busy = false;
    if (result.ok) toast(result.value ? 'Backed up' : 'Nothing has changed since the last backup');
  }

  const size = (bytes: number) =>
    bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

  void refresh();
  $effect(() => listen('backups.changed', refresh));
</script>

<section class="stack" aria-label="Backups">
  <div class="row">
    <h2 class="grow">Backups</h2>
    <button onclick={() => runAction('backups.repair')}>Check and repair…</button>
    <button title="Adds every campaign in a backup from another computer" onclick={restoreFile}>
      Restore a file…
    </button>
    <button onclick={make}>{busy ? 'Backing up…' : 'Back up now'}</button>
  </div>
  <p class="soft">
    All your campaigns and stat blocks are backed up after each fight, when you quit, and before an
    import. Restoring only adds copies, and overwrites nothing.
  </p>
  {#if list}
    {#if list.fault}<p class="fault" role="alert">{list.fault}</p>{/if}
    {#if list.backups.length}
      <ul class="bare card">
        {#each showsAll ? list.backups : list.backups.slice(0, shownAtFirst) as backup (backup.name)}
          <li>
            <span>{when(backup.at)}</span>
            <span class="soft clip">{backupReasons[backup.reason]}</span>
            <span class="note">{size(backup.bytes)}</span>
            <button
              class="small"
              aria-label="Restore from {when(backup.at)}"
              onclick={() => (restoring = backup)}
            >
              Restore…
            </button>
          </li>
        {/each}
      </ul>
      {#if !showsAll && list.backups.length > shownAtFirst}
        <div>
          <button class="quiet small" onclick={() => (showsAll = true)}>
            Show all {list.backups.length}
          </button>
        </div>
      {/if}
    {:else}
      <p class="card soft">No backups yet. The first is made when a fight ends or you quit.</p>
    {/if}
    <h3 class="eyebrow">Second folder</h3>
    <div class="row">
      <p class={['grow folder', !list.secondFolder && 'soft']}>
        {list.secondFolder ??
          'A copy on a memory stick or in a synced folder outlives this laptop.'}
      </p>
      <button onclick={() => attempt('backups.chooseFolder')}>Choose a folder…</button>
      {#if list.secondFolder}
        <button class="quiet" onclick={() => attempt('backups.forgetFolder')}>Stop copying</button>
      {/if}
    </div>
  {/if}
</section>

{#if restoring}
  <RestoreDialog backup={restoring} onclose={() => (restoring = undefined)} />
{/if}

<style>
  section {
    max-width: 720px;
  }
  ul {
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 13em 1fr auto auto;
    align-items: center;
    gap: 12px;
    padding: 6px 12px;
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
  .folder,
  .fault {
    overflow-wrap: anywhere;
  }
</style>
