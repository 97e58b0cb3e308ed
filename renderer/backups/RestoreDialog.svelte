<script lang="ts">
  import type { Backup } from '@shared/ipc/backups';
  import { plural } from '@shared/words';
  import { ask } from '../bridge';
  import Dialog from '../ui/Dialog.svelte';
  import { toast } from '../ui/toasts.svelte';
  import { when } from './when';

  const { backup, onclose }: { backup: Backup; onclose: () => void } = $props();

  let fault = $state('');
  let busy = $state(false);

  /** With no campaign, brings back the stat blocks. */
  async function restore(campaignId?: string) {
    const { name } = backup;
    busy = true;
    const result = await (campaignId
      ? ask('backups.restoreCampaign', { name, campaignId })
      : ask('backups.restoreStatBlocks', { name }));
    busy = false;
    if (!result.ok) return void (fault = result.message);
    const { value } = result;
    toast(
      typeof value === 'string'
        ? `Opened “${value}”`
        : `Brought back ${plural(value, 'stat block')}`,
    );
    onclose();
  }
</script>

<Dialog title="Backup of {when(backup.at)}" width={540} {onclose}>
  {#await ask('backups.contents', { name: backup.name })}
    <p class="soft">Reading the backup…</p>
  {:then result}
    {#if result.ok}
      {const { campaigns, missingStatBlocks } = $derived(result.value)}
      {#each campaigns as { id, name, characters, playedAt } (id)}
        <div class="row">
          <div class="grow">
            <h3 class="clip">{name}</h3>
            <p class="note">{plural(characters, 'character')} · last played {when(playedAt)}</p>
          </div>
          <button
            type="button"
            aria-label="Restore as a copy: {name}"
            disabled={busy}
            onclick={() => restore(id)}
          >
            Restore as a copy
          </button>
        </div>
      {:else}
        <p class="soft">This backup holds no campaign.</p>
      {/each}
      {#if missingStatBlocks}
        <div class="row">
          <div class="grow">
            <h3>Library</h3>
            <p class="note">{plural(missingStatBlocks, 'stat block')} that you no longer have</p>
          </div>
          <button type="button" disabled={busy} onclick={() => restore()}>Bring back</button>
        </div>
      {/if}
    {:else}
      <p class="fault" role="alert">{result.message}</p>
    {/if}
  {/await}
  {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
</Dialog>
