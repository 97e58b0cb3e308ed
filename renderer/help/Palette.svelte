<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { tick } from 'svelte';
  import { current } from '../current.svelte';
  import { allActions, keyName, keyText, type Action } from '../ui/actions.svelte';
  import { actionsElsewhere } from './elsewhere';
  import { findActions } from './find-actions';

  const { onclose }: { onclose: () => void } = $props();

  const usable = ({ id, disabled }: Action) => !disabled && id !== 'palette';
  const here = allActions().filter(usable);
  const elsewhere = current.status === 'open' ? actionsElsewhere().filter(usable) : [];
  const offered = [...here, ...elsewhere.filter((far) => !here.some((a) => a.label === far.label))];

  let query = $state('');
  let at = $state(0);
  const found = $derived(findActions(offered, query));

  /** Closes first, so that the action can take the focus or open a dialog of its own. */
  async function choose(action: Action | undefined) {
    if (!action) return;
    onclose();
    await tick();
    action.run();
  }

  function steer(event: KeyboardEvent) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) at = (at + by + found.length) % Math.max(1, found.length);
    else if (event.key === 'Enter' && !event.isComposing) void choose(found[at]);
    else if (['Escape', 'Ctrl+K'].includes(keyName(event))) onclose();
    else return;
    event.preventDefault();
  }

  function open(dialog: HTMLDialogElement) {
    dialog.showModal();
    return () => dialog.close();
  }

  $effect(() => document.getElementById(`action-${at}`)?.scrollIntoView({ block: 'nearest' }));
</script>

<dialog aria-label="Find any action" closedby="any" oncancel={onclose} {@attach open}>
  <div class="query">
    <Search size={18} />
    <input
      role="combobox"
      aria-label="Action"
      aria-expanded={found.length > 0}
      aria-controls="actions"
      aria-activedescendant={found.length ? `action-${at}` : undefined}
      placeholder="What do you want to do?"
      bind:value={query}
      oninput={() => (at = 0)}
      onkeydown={steer}
    />
  </div>
  <ul id="actions" class="bare" role="listbox" aria-label="Actions" hidden={!found.length}>
    {#each found as action, index (action)}
      <!-- svelte-ignore a11y_click_events_have_key_events -->
      <li
        id="action-{index}"
        role="option"
        aria-selected={index === at}
        onpointermove={() => (at = index)}
        onclick={() => choose(action)}
      >
        <span class="clip">{action.label}</span>
        <span class="note grow">{action.group}</span>
        {#if action.key}<kbd>{keyText(action.key)}</kbd>{/if}
      </li>
    {/each}
  </ul>
  {#if !found.length}<p class="soft" role="status">No action matches “{query}”.</p>{/if}
</dialog>

<style>
  dialog {
    width: 600px;
    margin-top: 10vh;
    padding: 0;
    border: 1px solid var(--rule-strong);
    border-radius: 8px;
    background: var(--page);
    box-shadow: var(--shadow);
    color: var(--ink);
  }
  dialog::backdrop {
    background: #0006;
  }
  .query {
    display: flex;
    align-items: center;
    padding: 6px 14px;
    border-bottom: 3px double var(--rule);
    color: var(--ink-soft);
  }
  input {
    flex: 1;
    height: 36px;
    border: 0;
    outline: 0;
    background: none;
    font-size: 16px;
  }
  ul {
    max-height: min(420px, 65vh);
    padding: 6px;
    overflow: auto;
    scroll-padding: 6px;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 10px;
    padding: 6px 10px;
    border-radius: var(--radius);
    white-space: nowrap;
    cursor: pointer;
  }
  [aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
  p {
    padding: 16px;
    overflow-wrap: anywhere;
  }
</style>
