<script lang="ts">
  import { actingIn, rowsOf } from '@shared/rules/encounter/groups';
  import { tick, untrack } from 'svelte';
  import { nameOf } from '@shared/rules/names';
  import type { Encounter } from '@shared/schema/encounter';
  import { line } from '../../command/line.svelte';
  import { run, current } from '../../current.svelte';
  import { provideActions } from '../../ui/actions.svelte';
  import CombatantRow from './CombatantRow.svelte';
  import { selection } from '../selection.svelte';

  const { encounter }: { encounter: Encounter } = $props();

  // svelte-ignore state_referenced_locally
  const encounterId = encounter.id;

  /** Rows have one height, so only those in view need exist. */
  const rowHeight = 42;
  const spare = 2;
  /** A larger group runs on to another line. */
  const mostInLine = 10;

  /** Gone while a last resize or scroll is still reported. */
  let list: HTMLElement | undefined;
  let scrollTop = $state(0);
  let height = $state(innerHeight);
  let windowHeight = $state(innerHeight);
  let draggedId: string | null = null;
  let dropAt = $state(-1);

  const order = $derived(encounter.order);
  const rules = $derived(current.rules);
  const lines = $derived.by(() => {
    void [order, current.lineUp];
    return untrack(() => rowsOf(current.campaign, encounter)).flatMap((ids) => {
      const length = Math.ceil(ids.length / mostInLine);
      const each = Math.ceil(ids.length / length);
      return Array.from({ length }, (_, at) => ({
        id: ids[at * each] ?? '',
        ids,
        shown: ids.slice(at * each, (at + 1) * each),
      }));
    });
  });
  const hasGroups = $derived(lines.some(({ ids }) => ids.length > 1));
  const groupRow = $derived(hasGroups && import('./GroupRow.svelte'));
  const acting = $derived(actingIn(encounter));
  const first = $derived(Math.max(0, Math.floor(scrollTop / rowHeight) - spare));
  // By the window, not the list: prompts resize the list all the time.
  const last = $derived(Math.ceil((scrollTop + windowHeight) / rowHeight));
  const inView = $derived(lines.slice(first, last));
  const marked = $derived(line.aimedIds.length ? line.aimedIds : selection.ids);
  const focusAt = $derived.by(() => {
    const id = selection.ids.at(-1) ?? '';
    return lines.findIndex(({ shown }) => shown.includes(id));
  });

  /** Scrolls only when it must, and then by half a page, so that most turns do not scroll at all. */
  function bringIntoView(index: number): void {
    const top = index * rowHeight;
    if (index < 0 || (top >= scrollTop && top + rowHeight <= scrollTop + height)) return;
    if (!list) return;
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
    if (list && bottom <= height && bottom > to) list.scrollTop += bottom - to;
    height = to;
  }

  async function typeInitiative(index: number): Promise<void> {
    bringIntoView(index);
    await tick();
    list?.querySelector<HTMLElement>(`[aria-posinset="${index + 1}"] input`)?.focus();
  }

  /** Monsters usually roll for themselves, so Enter goes from one character to the next. */
  function typeNextInitiative(from: number): void {
    if (encounter.status !== 'prepared') return;
    const kindAt = (index: number) =>
      current.campaign.creatures[lines[index]?.id ?? '']?.stats.kind;
    const next = lines.findIndex(
      ({ id, ids }, index) =>
        index > from &&
        id === ids[0] &&
        (kindAt(from) !== 'character' || kindAt(index) === 'character'),
    );
    if (next >= 0) void typeInitiative(next);
  }

  function drop(onto: string[]): void {
    if (draggedId && !onto.includes(draggedId))
      void run({ type: 'moveInOrder', creatureId: draggedId, to: order.indexOf(onto[0] ?? '') });
  }

  /** A click on a group's name takes all of it that are alive. */
  function pick(ids: string[], adding: boolean): void {
    const living = ids.filter((id) => !current.creatures.get(id)?.dead);
    for (const [at, id] of (living.length ? living : ids).entries())
      selection.pick(id, adding || at > 0);
  }

  provideActions(() => [
    {
      id: 'initiative.type',
      label: 'Type initiative',
      group: 'Selected creature',
      key: 'Alt+I',
      run: () => typeInitiative(lines.findIndex(({ ids }) => ids === lines[focusAt]?.ids)),
    },
  ]);
</script>

<svelte:window bind:innerHeight={windowHeight} />

<div
  class="order figures"
  bind:this={list}
  bind:clientHeight={null, resized}
  onscroll={({ currentTarget }) => (scrollTop = currentTarget.scrollTop)}
>
  <ol class="bare" aria-label="Initiative order" style:height="{lines.length * rowHeight}px">
    {#each inView as { id, ids, shown }, offset (id)}
      {const creature = $derived(current.creatures.get(id))}
      {const seat = $derived(creature?.seats[encounterId])}
      {const index = $derived(first + offset)}
      {const active = $derived(ids.some((each) => acting.includes(each)))}
      {#if creature && seat}
        <!-- The keyboard selects rows by their letters and with the arrows. -->
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
        <li
          class={{ drop: dropAt === index, waiting: seat.waiting, marker: active && id === ids[0] }}
          style:top="{index * rowHeight}px"
          style:height="{rowHeight}px"
          aria-label={ids.length > 1 ? `${creature.stats.name} group` : nameOf(creature)}
          aria-current={active}
          aria-posinset={index + 1}
          aria-setsize={lines.length}
          draggable="true"
          onclick={({ ctrlKey, metaKey, shiftKey }) => pick(ids, ctrlKey || metaKey || shiftKey)}
          ondragstart={() => (draggedId = id)}
          ondragover={(event) => draggedId && (event.preventDefault(), (dropAt = index))}
          ondrop={() => drop(ids)}
          ondragend={() => ((draggedId = null), (dropAt = -1))}
        >
          {#if groupRow && ids.length > 1}
            {#await groupRow then { default: GroupRow }}
              <GroupRow
                {ids}
                {shown}
                {encounterId}
                {marked}
                onentered={() => typeNextInitiative(index)}
              />
            {/await}
          {:else}
            <CombatantRow
              {creature}
              {seat}
              {rules}
              selected={marked.includes(id)}
              onentered={() => typeNextInitiative(index)}
            />
          {/if}
        </li>
      {/if}
    {/each}
  </ol>
</div>

<style>
  .order {
    /* With less room than three rows take, the notes above give way. */
    flex: 1 1 126px;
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
  /* A creature's row and a group's differ only in their columns. */
  li > :global(div) {
    display: grid;
    align-items: center;
    gap: 0 10px;
    height: 100%;
    padding: 0 8px 0 18px;
    border-bottom: 1px solid var(--rule);
    cursor: pointer;
    user-select: none;
  }
  li:hover {
    background-color: var(--hover);
  }
  li[aria-current='true'] {
    background-color: var(--gold-wash);
  }
  .marker::before {
    position: absolute;
    top: calc(50% - 6px);
    left: 4px;
    border: 6px solid transparent;
    border-left: 9px solid var(--gold);
    content: '';
  }
  .waiting {
    background: repeating-linear-gradient(135deg, transparent 0 8px, var(--page) 8px 16px);
  }
  .drop {
    outline: 2px dashed var(--gold);
    outline-offset: -2px;
  }
</style>
