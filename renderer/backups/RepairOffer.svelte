<script lang="ts">
  import { backupReasons } from '@shared/ipc/backups';
  import type { Backup } from '@shared/ipc/backups';
  import { ask } from '../bridge';
  import { damage } from './damage.svelte';
  import { when } from './when';

  const { backup }: { backup: Backup | null } = $props();

  let busy = $state(false);
  let fault = $state('');

  async function repair() {
    busy = true;
    const result = await ask('backups.repair');
    busy = false;
    if (result.ok) damage.repaired = result.value;
    else fault = result.message;
  }
</script>

<div class="card stack">
  {#if backup}
    <div>
      <p class="eyebrow">Newest good backup</p>
      <p><b>{when(backup.at)}</b> <span class="soft">· {backupReasons[backup.reason]}</span></p>
    </div>
    <p>Every campaign that still reads is kept as it stands. The rest come from this backup.</p>
  {:else}
    <p>
      There is no good backup. Every campaign that still reads is kept as it stands, and you can
      import the rest from any export that you have.
    </p>
  {/if}
  <p class="soft">The damaged files are set aside in the data folder. Nothing is deleted.</p>
  {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
  <div>
    <button type="button" class="primary" disabled={busy} onclick={repair}>
      {busy ? 'Repairing…' : backup ? 'Repair from this backup' : 'Keep what still reads'}
    </button>
  </div>
</div>
