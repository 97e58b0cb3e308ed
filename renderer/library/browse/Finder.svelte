<script lang="ts" generics="T">
  import Search from '@lucide/svelte/icons/search';
  import type { Snippet } from 'svelte';
  import { provideActions } from '../../ui/actions.svelte';

  interface Props {
    /** In the plural: "creatures". */
    noun: string;
    query: string;
    items: T[];
    selected: T | undefined;
    onselect: (item: T) => void;
    /** Enter, or a double click. */
    onchoose?: () => void;
    filters?: Snippet;
    row: Snippet<[T]>;
    empty?: Snippet;
  }

  let {
    noun,
    query = $bindable(),
    items,
    selected,
    onselect,
    onchoose,
    filters,
    row,
    empty,
  }: Props = $props();

  const id = $props.id();
  const rowHeight = 32;
  let input = $state<HTMLInputElement>();
  let list = $state<HTMLElement>();
  let top = $state(0);
  let height = $state(600);

  const at = $derived(selected === undefined ? -1 : items.indexOf(selected));
  const first = $derived(Math.max(0, Math.floor(top / rowHeight) - 2));
  const shown = $derived(items.slice(first, first + Math.ceil(height / rowHeight) + 5));
  const active = $derived(at >= first && at < first + shown.length ? `${id}-${at}` : undefined);

  $effect(() => {
    if (!list) return;
    const edge = Math.max(0, at) * rowHeight;
    top = list.scrollTop = Math.min(edge, Math.max(list.scrollTop, edge + rowHeight - height));
  });

  function move(by: number) {
    const item = items[Math.max(0, Math.min(items.length - 1, at + by))];
    if (item) onselect(item);
  }

  function onkeydown(event: KeyboardEvent) {
    const page = Math.floor(height / rowHeight) - 1;
    const all = event.target === list ? items.length : 0;
    const by = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -all, End: all }[
      event.key
    ];
    if (by) move(by);
    else if (event.key === 'Enter') onchoose?.();
    else if (event.key === 'Escape' && event.target === input) list?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  provideActions(() => [
    {
      id: 'library.search',
      label: `Search ${noun}`,
      group: 'Library',
      key: '/',
      run: () => input?.select(),
    },
    { id: 'library.next', label: 'Next entry', group: 'Library', key: 'Down', run: () => move(1) },
    {
      id: 'library.previous',
      label: 'Previous entry',
      group: 'Library',
      key: 'Up',
      run: () => move(-1),
    },
  ]);
</script>

<div class="finder">
  <div class="search">
    <Search size={16} />
    <input
      type="search"
      role="combobox"
      aria-label="Search {noun}"
      aria-controls={id}
      aria-expanded="true"
      aria-activedescendant={active}
      placeholder="Search {noun}"
      spellcheck="false"
      bind:this={input}
      bind:value={query}
      {onkeydown}
      {@attach (node) =>
        void (document.activeElement?.matches('[role=tab]:focus-visible') || node.focus())}
    />
    <span class="note" role="status">{items.length} found</span>
  </div>
  {#if filters}<div class="row filters">{@render filters()}</div>{/if}
  {#if !items.length}
    <div class="none stack soft">
      <p>No {noun} match.</p>
      {@render empty?.()}
    </div>
  {/if}
  <div
    {id}
    class="list"
    role="listbox"
    tabindex="0"
    aria-label={noun}
    aria-activedescendant={active}
    bind:this={list}
    bind:clientHeight={height}
    onscroll={({ currentTarget }) => (top = currentTarget.scrollTop)}
    {onkeydown}
  >
    <div style:height="{items.length * rowHeight}px" style:padding-top="{first * rowHeight}px">
      <!-- Rows are reused by position, so a key press changes text and makes no elements. -->
      {#each shown as item, offset (offset)}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
        <div
          id="{id}-{first + offset}"
          role="option"
          aria-selected={item === selected}
          aria-setsize={items.length}
          aria-posinset={first + offset + 1}
          style:height="{rowHeight}px"
          onclick={() => onselect(item)}
          ondblclick={onchoose}
        >
          {@render row(item)}
        </div>
      {/each}
    </div>
  </div>
</div>

<style>
  .finder {
    display: flex;
    flex-direction: column;
    min-height: 0;
    border-right: 1px solid var(--rule);
  }
  .search {
    display: flex;
    position: relative;
    align-items: center;
    gap: 10px;
    margin: 10px 14px;
    color: var(--ink-soft);
    white-space: nowrap;
  }
  .search :global(svg) {
    position: absolute;
    left: 9px;
  }
  input {
    flex: 1;
    height: 34px;
    padding-left: 32px;
  }
  .search .note {
    min-width: 66px;
    text-align: end;
  }
  .filters {
    margin: 0 14px 10px;
  }
  .none {
    justify-items: center;
    padding: 32px;
  }
  .list {
    flex: 1;
    overflow: hidden auto;
    overflow-anchor: none;
    border-top: 1px solid var(--rule);
    outline-offset: -2px;
    contain: strict;
  }
  [role='option'] {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 0 14px;
    border-bottom: 1px solid var(--rule);
    cursor: pointer;
    user-select: none;
  }
  [role='option']:hover {
    background: var(--hover);
  }
  [role='option'][aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
