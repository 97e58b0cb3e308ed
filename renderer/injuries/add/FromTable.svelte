<script lang="ts">
  import type { InjuryTable } from '@shared/schema/injury-table';
  import { run } from '../../current.svelte';
  import RowFields from '../RowFields.svelte';

  interface Props {
    creatureId: string;
    table: InjuryTable;
    ondone: () => void;
  }

  const { creatureId, table, ondone }: Props = $props();

  let picked = $state({ rowId: '', worse: false });
  const rows = $derived(table.rows.filter(({ harmless }) => !harmless));
  const row = $derived(rows.find(({ id }) => id === picked.rowId) ?? rows[0]);
  const about = $derived({ creatureId, tableId: table.id });

  async function add(event: SubmitEvent) {
    event.preventDefault();
    if (
      row &&
      (await run({ type: 'addTableInjury', ...about, rowId: row.id, worse: picked.worse }))
    )
      ondone();
  }

  async function roll() {
    if (await run({ type: 'rollOnTable', ...about })) ondone();
  }
</script>

<form class="stack" onsubmit={add}>
  {#if row}
    <RowFields
      {table}
      held={{ rowId: row.id, ailment: row.ailment, worse: picked.worse }}
      onchange={(change) => Object.assign(picked, change)}
    />
  {/if}
  <div class="row">
    <button class="primary grow" disabled={!row}>Add</button>
    <button type="button" class="grow" onclick={roll}>Roll {table.dice} instead</button>
  </div>
</form>
