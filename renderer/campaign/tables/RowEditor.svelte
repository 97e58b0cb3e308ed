<script lang="ts">
  import { waysToEnd } from '@shared/rules/injuries/cures';
  import type { InjuryTable, TableRow } from '@shared/schema/injury-table';
  import { plural } from '@shared/words';
  import { current } from '../../current.svelte';
  import AilmentFields from '../../injuries/AilmentFields.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import RowSummary from './RowSummary.svelte';
  import { changeRow, changeTable } from './table-edits';
  import type { Edit } from './table-edits';

  interface Props {
    table: InjuryTable;
    row: TableRow;
    chance: number | undefined;
    open: boolean;
    ontoggle: () => void;
  }

  const { table, row, chance, open, ontoggle }: Props = $props();

  const { name } = $derived(row.ailment);
  const change = (edit: Edit<TableRow>) => changeRow(table.id, row.id, edit);
  const neverEnds = ({ harmless, ailment }: TableRow) =>
    !harmless && waysToEnd(ailment.cures, current.rules).length === 0;
  const endless = $derived(
    open && !row.harmless && !neverEnds(row) ? table.rows.filter(neverEnds).length : 0,
  );

  function shareEnding() {
    const { cures } = row.ailment;
    void changeTable(table.id, (now) => ({
      ...now,
      rows: now.rows.map((each) =>
        neverEnds(each) ? { ...each, ailment: { ...each.ailment, cures } } : each,
      ),
    }));
  }

  function remove() {
    const { id } = row;
    void changeTable(table.id, (now) => ({
      ...now,
      rows: now.rows.filter((each) => each.id !== id),
    }));
  }
</script>

<li aria-label={name} class={{ open }}>
  <div class="line">
    <NumberField
      small
      label="{name}: from"
      value={row.from}
      min={-9999}
      max={9999}
      onchange={(from) => change((now) => ({ ...now, from, to: Math.max(from, now.to) }))}
    />
    <NumberField
      small
      label="{name}: to"
      value={row.to}
      min={-9999}
      max={9999}
      onchange={(to) => change((now) => ({ ...now, from: Math.min(now.from, to), to }))}
    />
    <RowSummary {row} {chance} />
    <button
      class="small"
      aria-expanded={open}
      aria-label="{open ? 'Done with' : 'Edit'} {name}"
      onclick={ontoggle}
    >
      {open ? 'Done' : 'Edit'}
    </button>
  </div>
  {#if open}
    <div class="fields stack">
      <AilmentFields
        ailment={row.ailment}
        harmless={row.harmless}
        onchange={(edit) => change((now) => ({ ...now, ailment: edit(now.ailment) }))}
      />
      <div class="row">
        <label class="inline grow">
          <input
            type="checkbox"
            bind:checked={
              () => !!row.harmless, (on) => change((now) => ({ ...now, harmless: on || undefined }))
            }
          />
          This row leaves no injury
        </label>
        {#if endless}
          <button class="small" onclick={shareEnding}>
            Give this ending to {plural(endless, 'row')} with none
          </button>
        {/if}
        <button class="small quiet danger" onclick={remove}>Remove this row</button>
      </div>
    </div>
  {/if}
</li>

<style>
  li {
    padding: 5px 0;
    border-top: 1px solid var(--rule);
  }
  .line {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr) 52px;
    align-items: baseline;
    gap: 6px;
  }
  /* Leaving a field must not move the one that is being clicked. */
  .open .line {
    height: 62px;
    overflow: hidden;
  }
  .fields {
    margin: 8px 0 6px;
    padding: 4px 0 4px 14px;
    border-left: 3px solid var(--accent);
  }
</style>
