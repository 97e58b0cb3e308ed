<script lang="ts">
  import { ownStats } from '@shared/rules/forms';
  import { untrack } from 'svelte';
  import CommandBar from '../command/CommandBar.svelte';
  import { rowForKey } from '../command/row-letters';
  import { run, current } from '../current.svelte';
  import { provideActions, runAction } from '../ui/actions.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { editing } from './editing.svelte';
  import EncounterHeader from './EncounterHeader.svelte';
  import EncounterPicker from './EncounterPicker.svelte';
  import LegendaryOffers from './LegendaryOffers.svelte';
  import Log from './Log.svelte';
  import Order from './order/Order.svelte';
  import Panels from './Panels.svelte';
  import { selection } from './selection.svelte';

  const encounter = $derived(current.encounter);
  const order = $derived(encounter?.status === 'ended' ? undefined : encounter?.order);
  // Letters never change, so only a new order makes new rows.
  const rows = $derived(
    (order ?? []).map((id) =>
      untrack(() => ({
        id,
        letter: current.campaign.creatures[id]?.seats[encounter?.id ?? '']?.letter ?? '',
      })),
    ),
  );

  function selectByLetter(event: KeyboardEvent): void {
    const row = rowForKey(event, rows, selection.creature?.id);
    if (row?.adding) selection.toggle(row.id);
    else if (row) selection.set([row.id]);
  }

  provideActions(() =>
    [
      { id: 'encounter.new', label: 'New encounter', run: () => run({ type: 'createEncounter' }) },
      { id: 'new.monster', label: 'New monster', run: () => editing.create('monster') },
      { id: 'new.character', label: 'New character', run: () => editing.create('character') },
      { id: 'select.up', label: 'Select the row above', key: 'Up', run: () => selection.move(-1) },
      {
        id: 'select.down',
        label: 'Select the row below',
        key: 'Down',
        run: () => selection.move(1),
      },
      {
        id: 'select.active',
        label: 'Select the active creature',
        key: 'Escape',
        run: () => selection.set([]),
      },
    ].map((action) => ({ ...action, group: 'Encounter' })),
  );
</script>

<svelte:window onkeydown={selectByLetter} />

<div class="screen">
  <div class="fight">
    <h1 class="unseen">Encounter</h1>
    {#if encounter}
      <EncounterHeader {encounter} />
    {:else if Object.keys(current.campaign.encounters).length}
      <div class="choose"><EncounterPicker name="Open an encounter" /></div>
    {/if}
    {#if encounter?.status === 'ended'}
      <div class="summary">
        {#await import('./Summary.svelte') then { default: Summary }}<Summary {encounter} />{/await}
      </div>
    {:else if encounter?.order.length}
      {#key encounter.id}<Order {encounter} />{/key}
    {:else}
      <div class="grow">
        <EmptyState
          title="Nobody is fighting yet"
          text="Add your characters once, and they join every new encounter. A name and hit points are enough."
        >
          <button class="primary" onclick={() => editing.create('character')}>New character</button>
          <button onclick={() => runAction('line./')}>Add monsters</button>
          <button onclick={() => runAction('import')}>Import a file</button>
        </EmptyState>
      </div>
    {/if}
    {#if encounter?.status === 'running'}<LegendaryOffers {encounter} />{/if}
    <CommandBar {rows} selectedIds={selection.ids} onselect={(ids) => selection.set(ids)} />
  </div>
  <div class="side">
    {#if encounter && selection.creature}
      <Panels creature={selection.creature} {encounter} />
    {:else}
      <div></div>
    {/if}
    <Log />
  </div>
</div>

{#if editing.open}
  {const { kind, creature, feature } = editing.open}
  {#await import('../library/editor/StatBlockEditor.svelte') then { default: StatBlockEditor }}
    <StatBlockEditor
      {kind}
      {feature}
      stats={creature && ownStats(creature)}
      onsave={(stats) => editing.save(stats)}
      onclose={() => (editing.open = null)}
    />
  {/await}
{/if}

<style>
  .screen {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(310px, 32vw, 560px);
    height: 100%;
  }
  .fight {
    display: flex;
    flex-direction: column;
    contain: strict;
  }
  .fight > .grow {
    min-height: 0;
    overflow: hidden;
  }
  .summary {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .choose {
    padding: 8px;
  }
  .side {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    border-left: 1px solid var(--rule);
    background: var(--page);
    contain: strict;
  }
</style>
