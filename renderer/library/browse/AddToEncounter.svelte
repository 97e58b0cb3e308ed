<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { Listing } from '@shared/ipc/library';
  import { run } from '../../current.svelte';
  import { attempt, toast } from '../../ui/toasts.svelte';

  const { listing }: { listing: Listing } = $props();

  const most = 1000;
  let count = $state<number | null>(1);
  let rollHp = $state(false);
  let sharedInitiative = $state(false);
  let hidden = $state(false);

  const monster = $derived(listing.kind === 'monster');

  export async function add(): Promise<void> {
    const copies = monster ? (count ?? 1) : 1;
    if (!Number.isInteger(copies) || copies < 1 || copies > most)
      return toast(`How many must be a whole number from 1 to ${most}.`, { fault: true });
    const where = monster ? 'encounter' : 'party';
    const options = monster && { count: copies, rollHp, sharedInitiative, hidden };
    const found = await attempt('library.get', listing.id);
    if (!found.ok || !(await run({ type: 'addCreatures', stats: found.value, ...options }))) return;
    toast(`Added ${copies > 1 ? `${copies} × ` : ''}${found.value.name} to the ${where}.`);
    count = 1;
  }
</script>

<form class="row" novalidate onsubmit={(event) => (event.preventDefault(), add())}>
  {#if monster}
    <label class="inline">
      How many <input type="number" min="1" max={most} bind:value={count} />
    </label>
    <select aria-label="Hit points of the copies" bind:value={rollHp}>
      <option value={false}>Average HP</option>
      <option value={true}>Rolled HP</option>
    </select>
    <label class="inline">
      <input type="checkbox" bind:checked={sharedInitiative} />Shared initiative
    </label>
    <label class="inline"><input type="checkbox" bind:checked={hidden} />Hidden</label>
  {/if}
  <button class="primary">
    <Swords size={16} />Add to {monster ? 'encounter' : 'party'}
    <kbd aria-hidden="true">Enter</kbd>
  </button>
</form>

<style>
  form {
    column-gap: 14px;
    padding: 9px 20px;
    border-top: 1px solid var(--rule);
  }
  button {
    margin-left: auto;
  }
</style>
