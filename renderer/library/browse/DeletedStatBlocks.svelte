<script lang="ts">
  import type { DeletedStatBlock } from '@shared/ipc/library';
  import { when } from '../../backups/when';
  import { ask, listen } from '../../bridge';
  import { provideActions } from '../../ui/actions.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { bringBack }: { bringBack: (id: string) => Promise<unknown> } = $props();

  let deleted = $state.raw<DeletedStatBlock[]>([]);
  let showing = $state(false);

  async function refresh() {
    const result = await ask('library.deleted');
    if (result.ok) deleted = result.value;
  }

  async function choose(id: string) {
    showing = false;
    await bringBack(id);
  }

  void refresh();
  $effect(() => listen('library.changed', refresh));
  provideActions(() => [
    {
      id: 'library.deleted',
      label: 'Bring back a deleted stat block',
      group: 'Library',
      disabled: deleted.length === 0,
      run: () => (showing = true),
    },
  ]);
</script>

{#if deleted.length}
  <button class="quiet small" onclick={() => (showing = true)}>Deleted ({deleted.length})</button>
{/if}

{#if showing}
  <Dialog title="Deleted stat blocks" width={520} onclose={() => (showing = false)}>
    {#each deleted as { id, name, deletedAt } (id)}
      <div class="row">
        <span class="grow clip">{name}</span>
        <span class="note">deleted {when(deletedAt)}</span>
        <button
          type="button"
          class="small"
          aria-label="Bring back {name}"
          onclick={() => choose(id)}
        >
          Bring back
        </button>
      </div>
    {/each}
  </Dialog>
{/if}
