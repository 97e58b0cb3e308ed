<script lang="ts">
  import type { Diagnosis } from '@shared/ipc/backups';
  import { ask } from '../bridge';
  import { current } from '../current.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import RepairOffer from './RepairOffer.svelte';

  let checking = $state(true);
  /** Absent when the store cannot be opened for a reason that the fault already gives. */
  let diagnosis = $state.raw<Diagnosis>();

  async function check() {
    const result = await ask('backups.diagnose');
    diagnosis = result.ok ? result.value : undefined;
    checking = false;
  }

  async function tryAgain() {
    checking = true;
    await current.load();
    if (current.status === 'failed') await check();
  }

  void check();
</script>

<main>
  <div class="stack">
    {#if diagnosis?.damaged}
      <h1>Some saved data is damaged</h1>
      <p role="alert">{current.fault}</p>
      <RepairOffer backup={diagnosis.backup} />
    {:else}
      <h1>Your campaign could not be opened</h1>
      <p role="alert">{current.fault}</p>
      <div class="row">
        <button class="primary" disabled={checking} onclick={tryAgain}>Try again</button>
        {#if checking}<span class="soft" role="status">Checking your data…</span>{/if}
      </div>
    {/if}
    {#if diagnosis?.whole.length}
      <h2 class="eyebrow">Or open a campaign</h2>
      <div class="row">
        {#each diagnosis.whole as { id, name } (id)}
          <button onclick={() => attempt('campaigns.open', { campaignId: id })}>
            <span class="clip">{name}</span>
          </button>
        {/each}
      </div>
    {/if}
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 520px);
    place-content: safe center;
    height: 100vh;
    padding: 24px;
    overflow: auto;
  }
  h2 {
    margin-top: 8px;
  }
  button {
    max-width: 100%;
  }
</style>
