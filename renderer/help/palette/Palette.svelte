<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { tick } from 'svelte';
  import { keyName, keyText, type Action } from '../../ui/actions.svelte';
  import { findActions } from './find-actions';
  import { offeredActions } from './offered';

  const { onclose, onlookup }: { onclose: () => void; onlookup: (query: string) => void } =
    $props();

  const offered = offeredActions();

  let query = $state('');
  const { near, guesses } = $derived(findActions(offered, query));
  const found = $derived.by((): Action[] => {
    const words = query.trim();
    const label = `Search the manual for “${words}”`;
    const lookUp = { id: 'manual.search', label, group: 'Help', run: () => onlookup(words) };
    return near.length ? [...near, lookUp] : words ? [...guesses, lookUp] : guesses;
  });
  /** Enter runs a guess only once the DM has moved to it. */
  let at = $derived.by(() => (void query, near.length ? 0 : -1));

  /** Closes first, so that the action can take the focus or open a dialog of its own. */
  async function choose(action: Action | undefined) {
    if (!action) return;
    onclose();
    await tick();
    action.run();
  }

  function steer(event: KeyboardEvent) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) at = (Math.max(at + by, -1) + found.length) % found.length;
    else if (event.key === 'Enter') void choose(found[at]);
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
      aria-expanded="true"
      aria-controls="actions"
      aria-activedescendant={at >= 0 ? `action-${at}` : undefined}
      placeholder="What do you want to do?"
      bind:value={query}
      onkeydown={steer}
    />
  </div>
  {#if query.trim() && !near.length}
    <p class="note" role="status">No action has that name. Press ↓ to choose one of these.</p>
  {/if}
  <ul id="actions" class="bare" role="listbox" aria-label="Actions">
    {#each found as action, index (action)}
      <!-- svelte-ignore a11y_click_events_have_key_events -->
      <li
        id="action-{index}"
        role="option"
        aria-selected={index === at}
        onpointermove={() => (at = index)}
        onclick={() => choose(action)}
      >
        <span class="clip">{action.label} <span class="soft">{action.detail}</span></span>
        <span class="note grow">{action.group}</span>
        {#if action.key}<kbd>{keyText(action.key)}</kbd>{/if}
      </li>
    {/each}
  </ul>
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
    padding: 10px 16px 0;
  }
</style>
