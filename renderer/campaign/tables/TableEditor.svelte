<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { outdatedInjuries } from '@shared/rules/injuries/outdated';
  import { oddsOf, tableDiceFault } from '@shared/rules/injuries/table-odds';
  import { nameOf } from '@shared/rules/names';
  import type { InjuryTable } from '@shared/schema/injury-table';
  import { listed, plural } from '@shared/words';
  import { current, run } from '../../current.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { offerUndo } from '../../app/offer-undo';
  import RangeFaults from './RangeFaults.svelte';
  import RowEditor from './RowEditor.svelte';
  import { changeTable, newRow } from './table-edits';
  import WhenFields from './WhenFields.svelte';

  const { table, oncopy }: { table: InjuryTable; oncopy: () => unknown } = $props();

  let openId = $state('');
  let list: HTMLElement;

  const odds = $derived(oddsOf(table));
  const outdated = $derived(outdatedInjuries(current.campaign, table));
  const carried = $derived(
    Object.values(current.campaign.creatures)
      .flatMap(({ tableInjuries }) => tableInjuries)
      .filter(({ tableId }) => tableId === table.id).length,
  );
  const set = (changes: Partial<InjuryTable>) =>
    changeTable(table.id, (now) => ({ ...now, ...changes }));
  const byRoll = (now: InjuryTable) => now.rows.toSorted((a, b) => a.from - b.from);
  const inOrder = $derived(byRoll(table).every((row, index) => row === table.rows[index]));

  function setDice(dice: string) {
    const fault = tableDiceFault(dice);
    if (fault) toast(fault, { fault: true });
    return !fault && set({ dice });
  }

  async function addRow() {
    await changeTable(table.id, (now) => {
      const row = newRow(now);
      openId = row.id;
      return { ...now, rows: [...now.rows, row] };
    });
    await tick();
    const name = list.querySelector<HTMLInputElement>('.fields input');
    name?.focus();
    name?.select();
  }

  async function remove() {
    const words = `Deleted ${table.name}.${carried ? ' The wounds taken from it stay, with their effects.' : ''}`;
    if (await run({ type: 'deleteTable', tableId: table.id })) offerUndo(words);
  }
</script>

<div class="card stack" role="group" aria-label={table.name}>
  <div class="row head">
    <label class="field name">
      Name of the table
      <TextField value={table.name} maxlength={200} onchange={(name) => set({ name })} />
    </label>
    <label class="field dice">
      Dice <TextField value={table.dice} maxlength={40} onchange={setDice} />
    </label>
    <Choice
      label="Use this table"
      value={table.on}
      options={[
        [false, 'Off'],
        [true, 'On'],
      ]}
      onchange={(on) => set({ on })}
    />
    <span class="note grow">
      {#if carried}{plural(carried, 'wound')} from it {table.on
          ? 'in play'
          : 'kept, without effect'}.{/if}
    </span>
    <button onclick={({ detail }) => detail < 2 && oncopy()}>Copy</button>
    <button class="danger" onclick={({ detail }) => detail < 2 && remove()}>Delete</button>
  </div>
  <WhenFields {table} />
  <div>
    <div class="row faults">
      <div class="grow"><RangeFaults {odds} /></div>
      {#if !inOrder}
        <button
          class="small"
          onclick={() => changeTable(table.id, (now) => ({ ...now, rows: byRoll(now) }))}
        >
          Sort by roll
        </button>
      {/if}
    </div>
    <ul class="bare" aria-label="Rows" bind:this={list}>
      {#each table.rows as row (row.id)}
        <RowEditor
          {table}
          {row}
          chance={odds.chances.get(row.id)}
          open={row.id === openId}
          ontoggle={() => (openId = row.id === openId ? '' : row.id)}
        />
      {/each}
    </ul>
  </div>
  <div>
    <button onclick={({ detail }) => detail < 2 && addRow()}><Plus size={16} />Add a row</button>
  </div>
  {#if outdated.length}
    {const names = $derived([...new Set(outdated.map(({ creature }) => nameOf(creature)))])}
    <p class="row outdated">
      <span class="grow">
        {names.length > 4 ? `${names.length} creatures` : listed(names)} took
        {outdated.length > 1 ? `${outdated.length} wounds` : outdated[0]?.injury.ailment.name}
        before your edits. Wounds stay as they were taken unless you update them.
      </span>
      <button class="small" onclick={() => run({ type: 'updateTableInjuries', tableId: table.id })}>
        Update {plural(outdated.length, 'wound')}
      </button>
    </p>
  {/if}
</div>

<style>
  .head {
    align-items: end;
  }
  .head .note {
    padding-bottom: 6px;
  }
  .name {
    width: 280px;
  }
  .dice {
    width: 90px;
  }
  .faults {
    min-height: 32px;
  }
  /* At the foot, so that its coming moves nothing from under the pointer. */
  .outdated {
    position: sticky;
    bottom: -24px;
    z-index: 1;
    padding: 6px 10px;
    border-radius: var(--radius);
    background: linear-gradient(var(--gold-wash) 0 0), var(--raised);
  }
</style>
