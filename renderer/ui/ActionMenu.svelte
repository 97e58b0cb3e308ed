<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keyText } from './actions.svelte';
  import type { Action } from './actions.svelte';
  import Popover from './Popover.svelte';

  const {
    label,
    actions,
    children,
  }: { label: string; actions: () => Action[]; children: Snippet } = $props();
</script>

<Popover {label} class="quiet icon" menu trigger={children}>
  {#each actions().filter(({ disabled }) => !disabled) as { id, label, key, run } (id)}
    <button onclick={run}>
      {label}{#if key}<kbd aria-hidden="true">{keyText(key)}</kbd>{/if}
    </button>
  {/each}
</Popover>
