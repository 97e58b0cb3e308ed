<script lang="ts">
  import { rangeText } from '@shared/rules/injuries/table-odds';
  import { stageOf } from '@shared/rules/injuries/tables';
  import type { InjuryTable, TableInjury } from '@shared/schema/injury-table';
  import { stageText } from '@shared/tables/table-texts';

  interface Props {
    /** Without it, only the stage can be changed. */
    table: InjuryTable | undefined;
    held: Pick<TableInjury, 'rowId' | 'ailment' | 'worse'>;
    onchange: (change: { rowId?: string; worse?: boolean }) => unknown;
  }

  const { table, held, onchange }: Props = $props();

  const rows = $derived(table?.rows.filter(({ harmless }) => !harmless) ?? []);
  const listed = $derived(rows.some(({ id }) => id === held.rowId));
</script>

<div class="row">
  {#if rows.length}
    <select
      aria-label="Row"
      bind:value={() => (listed && held.rowId) || '', (rowId) => onchange({ rowId })}
    >
      {#if !listed}<option value="" disabled>{held.ailment.name}</option>{/if}
      {#each rows as row (row.id)}
        <option value={row.id}>{rangeText(row)}. {row.ailment.name}</option>
      {/each}
    </select>
  {/if}
  {#if held.ailment.worse}
    <label class="inline">
      <input type="checkbox" bind:checked={() => held.worse, (worse) => onchange({ worse })} />
      {held.ailment.worse.label}
    </label>
  {/if}
</div>
<p class="note">{stageText(stageOf(held))}</p>

<style>
  p,
  select {
    max-width: 320px;
  }
</style>
