<script lang="ts">
  import { backupReasons } from '@shared/ipc/backups';
  import type { Backup } from '@shared/ipc/backups';
  import { ask } from '../bridge';
  import { damage, withdrawFaults } from './damage.svelte';
  import { when } from './when';

  const { backup }: { backup: Backup | null } = $props();

  let busy = $state(false);
  let fault = $state('');

  async function repair() {
    busy = true;
    const result = await ask('backups.repair');
    busy = false;
    if (!result.ok) return void (fault = result.message);
    damage.repaired = result.value;
    withdrawFaults();
  }
</script>

<div class="card stack">
  {#if backup}
    <div>
      <p class="eyebrow">Latest good backup</p>
      <p><b>{when(backup.at)}</b> <span class="soft">· {backupReasons[backup.reason]}</span></p>
    </div>
    <p>
      Everything that still reads is kept. The rest comes from this backup, brought up to date from
      the undo steps. You will be told of anything that is lost.
    </p>
  {:else}
    <p>
      There is no good backup. Everything that still reads is kept, and you can import the rest from
      any export that you have.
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
