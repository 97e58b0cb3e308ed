<script lang="ts">
  import { letterAt } from '@shared/rules/encounter/letters';
  import { rosterOf } from '@shared/rules/roster';
  import { onDestroy } from 'svelte';
  import CommandBar from '../command/CommandBar.svelte';
  import { rowForKey } from '../command/row-letters';
  import { current } from '../current.svelte';
  import { provideActions, runAction } from '../ui/actions.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { partyView } from './party-view.svelte';
  import LedgerRow from './LedgerRow.svelte';
  import { memberActions } from './member-actions';
  import MemberEditor from './MemberEditor.svelte';
  import Outcome from './Outcome.svelte';
  import { partyActions } from './party-actions';
  import SidePanel from './SidePanel.svelte';
  import TimeBar from './TimeBar.svelte';

  const roster = $derived(rosterOf(current.campaign));
  const rows = $derived(roster.map(({ id }, index) => ({ id, letter: letterAt(index) })));
  const selectedIds = $derived.by(() => {
    const present = partyView.selectedIds.filter((id) => rows.some((row) => row.id === id));
    return present.length ? present : rows.slice(0, 1).map(({ id }) => id);
  });
  const shown = $derived(roster.find(({ id }) => id === selectedIds.at(-1)));
  let windowHeight = $state(innerHeight);
  /** The bars above and below, and some room for rows that many wounds make taller. */
  const reserved = 250;
  /** As tall as lets everyone be seen at once. */
  const figureHeight = $derived(
    Math.max(62, Math.min(150, Math.floor((windowHeight - reserved) / roster.length) - 8)),
  );

  function select(ids: string[]) {
    partyView.selectedIds = ids;
    if (partyView.page === 'report') partyView.page = 'care';
  }

  function pick(id: string, { ctrlKey, metaKey, shiftKey }: MouseEvent | KeyboardEvent) {
    if (!ctrlKey && !metaKey && !shiftKey) return select([id]);
    const others = selectedIds.filter((other) => other !== id);
    select(selectedIds.includes(id) && others.length ? others : [...others, id]);
  }

  function selectByLetter(event: KeyboardEvent) {
    const row = rowForKey(event, rows, shown?.id);
    // As in a fight, the first row picked replaces a selection that the DM never made.
    if (row && partyView.selectedIds.length) pick(row.id, event);
    else if (row) select([row.id]);
  }

  function step(by: number) {
    const next = roster.at((roster.findIndex((each) => each === shown) + by) % roster.length);
    if (next) select([next.id]);
  }

  provideActions(() => [
    ...partyActions(),
    ...(shown ? memberActions(shown) : []),
    ...[
      { id: 'party.next', label: 'Select the next character', key: 'Down', run: () => step(1) },
      { id: 'party.previous', label: 'Select the one before', key: 'Up', run: () => step(-1) },
      {
        id: 'party.all',
        label: 'Select the whole party',
        key: 'Ctrl+A',
        run: () => select(rows.map(({ id }) => id).reverse()),
      },
    ].map((action) => ({ ...action, group: 'Party' })),
  ]);

  onDestroy(() => Object.assign(partyView, { page: 'care', form: null, editor: null }));
</script>

<svelte:window onkeydown={selectByLetter} bind:innerHeight={windowHeight} />

{#if shown}
  <div class="screen">
    <TimeBar />
    <div class="body">
      <div class="ledger" style:--figure="{figureHeight * 0.632}px">
        <div class="sheet">
          <div class="heads eyebrow" aria-hidden="true">
            <span class="patient">Patient</span>
            <p><span>Wound and effect</span><span>Next save</span><span>Cure</span></p>
          </div>
          <ul class={['bare', { filling: roster.length > 3 }]} aria-label="Party">
            {#each roster as creature, index (creature.id)}
              <LedgerRow
                {creature}
                {figureHeight}
                letter={letterAt(index)}
                selected={selectedIds.includes(creature.id)}
                onpick={(event) => pick(creature.id, event)}
              />
            {/each}
          </ul>
        </div>
      </div>
      <SidePanel creature={shown} />
    </div>
    <Outcome />
    <CommandBar {rows} {selectedIds} onselect={select} />
  </div>
{:else}
  <h1 class="unseen">Party</h1>
  <EmptyState
    title="Nobody is in the ledger yet"
    text="Add the players’ characters. Their hit points, wounds and scars follow them from fight to fight."
  >
    <button class="primary" onclick={() => runAction('party.character')}>Add a character</button>
    <button onclick={() => runAction('party.npc')}>Add an NPC</button>
    <button onclick={() => runAction('import')}>Import…</button>
  </EmptyState>
{/if}
{#if partyView.editor}<MemberEditor />{/if}

<style>
  .screen {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .body {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(350px, 30%, 440px);
    min-height: 0;
  }
  .ledger {
    overflow: auto;
    background: var(--page);
    container-type: inline-size;
  }
  .filling {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }
  .sheet {
    display: flex;
    flex-direction: column;
    min-height: 100%;
    --columns: var(--figure) 262px minmax(0, 1fr);
    --wound-columns: minmax(0, 1fr) 172px 92px;
  }
  .heads {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    gap: 14px;
    height: 31px;
    padding: 0 14px 0 10px;
    border-bottom: 1px solid var(--rule);
    background: var(--page);
  }
  .patient {
    grid-column: 2;
  }
  .heads p {
    display: grid;
    grid-template-columns: var(--wound-columns);
    gap: 12px;
  }
  @container (width > 1150px) {
    .sheet {
      --columns: var(--figure) 360px minmax(0, 1fr);
      --wound-columns: minmax(0, 1fr) 260px 100px;
    }
  }
  @container (width < 760px) {
    .sheet {
      --columns: var(--figure) minmax(0, 1fr);
      --wound-columns: minmax(0, 1fr) 120px 62px;
    }
    .heads {
      display: none;
    }
  }
</style>
