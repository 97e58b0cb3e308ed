<script lang="ts">
  import { listed } from '@shared/words';
  import { ask } from '../bridge';
  import Dialog from '../ui/Dialog.svelte';
  import { damage } from './damage.svelte';
  import RepairOffer from './RepairOffer.svelte';

  const outcomes = [
    ['kept', 'Kept as last played'],
    ['restored', 'Restored from the backup, without any play since'],
  ] as const;

  function close() {
    damage.offering = false;
    damage.repaired = undefined;
  }
</script>

{#if damage.repaired}
  <Dialog title="Your data is repaired" width={520} onclose={close} onsubmit={close}>
    {#each outcomes as [outcome, title] (outcome)}
      {const names = $derived(damage.repaired?.[outcome] ?? [])}
      {#if names.length}
        <div>
          <h3 class="eyebrow">{title}</h3>
          <p>{listed(names)}</p>
        </div>
      {/if}
    {/each}
    {#if damage.repaired.losses.length}
      <div>
        <h3 class="eyebrow">What was lost</h3>
        {#each damage.repaired.losses as loss, index (index)}<p class="fault">{loss}</p>{/each}
      </div>
    {:else if damage.repaired.restored.length === 0}
      <p>Nothing was lost.</p>
    {/if}
    <div>
      <h3 class="eyebrow">The damaged files are in</h3>
      <p class="soft">{damage.repaired?.setAsideIn}</p>
    </div>
    {#snippet footer()}<button class="primary">Carry on</button>{/snippet}
  </Dialog>
{:else}
  <Dialog title="Check and repair" width={520} onclose={close}>
    {#await ask('backups.diagnose')}
      <p class="soft">Checking your data and its backups…</p>
    {:then result}
      {#if !result.ok}
        <p class="fault" role="alert">{result.message}</p>
      {:else if result.value.damaged}
        <RepairOffer backup={result.value.backup} />
      {:else}
        <p>A full check found no damage.</p>
      {/if}
    {/await}
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
