<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { nameOf } from '@shared/rules/names';
  import type { Encounter } from '@shared/schema/encounter';
  import { line } from '../command/line.svelte';
  import { run, current } from '../current.svelte';
  import { provideActions } from '../ui/actions.svelte';
  import CombatantRow from './CombatantRow.svelte';
  import { selection } from './selection.svelte';

  const { encounter }: { encounter: Encounter } = $props();

  // svelte-ignore state_referenced_locally
  const encounterId = encounter.id;

  /** Rows have one height, so only those in view need exist. */
  const rowHeight = 42;
  const spare = 2;

  let list: HTMLElement;
  let scrollTop = $state(0);
  let height = $state(innerHeight);
  let windowHeight = $state(innerHeight);
  let draggedId: string | null = null;
  let dropAt = $state(-1);

  const order = $derived(encounter.order);
  const rules = $derived(current.rules);
  const first = $derived(Math.max(0, Math.floor(scrollTop / rowHeight) - spare));
  // By the window, not the list: prompts resize the list all the time.
  const last = $derived(Math.ceil((scrollTop + windowHeight) / rowHeight));
  const inView = $derived(order.slice(first, last));
  const marked = $derived(line.aimedIds.length ? line.aimedIds : selection.ids);
  const focusAt = $derived(order.indexOf(selection.ids.at(-1) ?? ''));

  /** Scrolls only when it must, and then by half a page, so that most turns do not scroll at all. */
  function bringIntoView(index: number): void {
    const top = index * rowHeight;
    if (index < 0 || (top >= scrollTop && top + rowHeight <= scrollTop + height)) return;
    list.scrollTop = top - (height - rowHeight) / 2;
    scrollTop = list.scrollTop;
  }

  $effect(() => {
    const index = focusAt;
    untrack(() => bringIntoView(index));
  });

  /** A prompt that opens over the selected row nudges it back into view. */
  function resized(to: number): void {
    const bottom = (focusAt + 1) * rowHeight - scrollTop;
    if (bottom <= height && bottom > to) list.scrollTop += bottom - to;
    height = to;
  }

  async function typeInitiative(index: number): Promise<void> {
    bringIntoView(index);
    await tick();
    list.querySelector<HTMLElement>(`[aria-posinset="${index + 1}"] input`)?.focus();
  }

  /** Monsters usually roll for themselves, so Enter goes from one character to the next. */
  function typeNextInitiative(from: number): void {
    if (encounter.status !== 'prepared') return;
    const kindAt = (index: number) => current.campaign.creatures[order[index] ?? '']?.stats.kind;
    const next = order.findIndex(
      (_, index) => index > from && (kindAt(from) !== 'character' || kindAt(index) === 'character'),
    );
    if (next >= 0) void typeInitiative(next);
  }

  function drop(to: number): void {
    if (draggedId && order[to] !== draggedId)
      void run({ type: 'moveInOrder', creatureId: draggedId, to });
  }

  provideActions(() => [
    {
      id: 'initiative.type',
      label: 'Type initiative',
      group: 'Selected creature',
      key: 'Alt+I',
      run: () => typeInitiative(focusAt),
    },
  ]);
</script>

<svelte:window bind:innerHeight={windowHeight} />

<div
  class="order figures"
  bind:this={list}
  bind:clientHeight={null, resized}
  onscroll={() => (scrollTop = list.scrollTop)}
>
  <ol class="bare" aria-label="Initiative order" style:height="{order.length * rowHeight}px">
    {#each inView as id, offset (id)}
      {const creature = $derived(current.creatures.get(id))}
      {const seat = $derived(creature?.seats[encounterId])}
      {const index = $derived(first + offset)}
      {#if creature && seat}
        <!-- The keyboard selects rows by their letters and with the arrows. -->
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
        <li
          class={{ drop: dropAt === index }}
          style:top="{index * rowHeight}px"
          style:height="{rowHeight}px"
          aria-label={nameOf(creature)}
          aria-current={encounter.activeId === id}
          aria-posinset={index + 1}
          aria-setsize={order.length}
          draggable="true"
          onclick={({ ctrlKey, metaKey, shiftKey }) =>
            selection.pick(id, ctrlKey || metaKey || shiftKey)}
          ondragstart={() => (draggedId = id)}
          ondragover={(event) => draggedId && (event.preventDefault(), (dropAt = index))}
          ondrop={() => drop(index)}
          ondragend={() => ((draggedId = null), (dropAt = -1))}
        >
          <CombatantRow
            {creature}
            {seat}
            {rules}
            active={encounter.activeId === id}
            selected={marked.includes(id)}
            onentered={() => typeNextInitiative(index)}
          />
        </li>
      {/if}
    {/each}
  </ol>
</div>

<style>
  .order {
    flex: 1;
    overflow-y: auto;
    scrollbar-gutter: stable;
    contain: strict;
  }
  ol {
    contain: strict;
    position: relative;
  }
  li {
    position: absolute;
    inset-inline: 0;
    contain: strict;
  }
  .drop {
    outline: 2px dashed var(--gold);
    outline-offset: -2px;
  }
</style>
