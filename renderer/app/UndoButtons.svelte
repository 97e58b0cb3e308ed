<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { current } from '../current.svelte';
  import { keyText, provideActions } from '../ui/actions.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { outsideChanges } from './outside-changes.svelte';
  import { redo, undo, undoing } from './undo.svelte';

  const last = $derived(current.position.undo);
  const next = $derived(current.position.redo);
  const undone = $derived(outsideChanges.last?.label ?? last?.label);
  const undoLabel = $derived(undone ? `Undo ${undone}` : 'Undo');
  const redoLabel = $derived(next ? `Redo ${next.label}` : 'Redo');

  provideActions(() => [
    {
      id: 'undo',
      label: 'Undo',
      detail: undone,
      group: 'General',
      key: 'Ctrl+Z',
      run: () => undo(),
    },
    {
      id: 'redo',
      label: 'Redo',
      detail: next?.label,
      group: 'General',
      key: 'Ctrl+Shift+Z',
      run: redo,
    },
  ]);
</script>

<button
  class="quiet icon"
  aria-label={undoLabel}
  title="{undoLabel} ({keyText('Ctrl+Z')})"
  data-repeats
  disabled={!undone}
  onclick={() => undo()}
>
  <Undo size={17} />
</button>
<button
  class="quiet icon"
  aria-label={redoLabel}
  title="{redoLabel} ({keyText('Ctrl+Shift+Z')})"
  data-repeats
  disabled={!next}
  onclick={redo}
>
  <Redo size={17} />
</button>

{#if undoing.asking && last}
  {const close = () => (undoing.asking = false)}
  <Dialog title="Undo earlier play?" onclose={close} onsubmit={() => undo(true)}>
    <p>
      This would undo <b>{last.label}</b>, from
      {new Date(last.at).toLocaleString(undefined, { dateStyle: 'full', timeStyle: 'short' })}.
    </p>
    {#snippet footer()}
      <button type="button" onclick={close}>Leave it</button>
      <button class="primary">Undo it</button>
    {/snippet}
  </Dialog>
{/if}
