import { freshId } from '@shared/fresh-id';
import { tableKey } from '@shared/rules/injuries/table-faults';
import { oddsOf } from '@shared/rules/injuries/table-odds';
import type { InjuryTable, TableRow } from '@shared/schema/injury-table';
import { chart } from '@shared/tables/chart';
import { current, run } from '../../current.svelte';

export type Edit<T> = (now: T) => T;

let lastEdit = Promise.resolve(true);

/** Edits wait their turn, so that leaving a field by clicking a box loses neither. */
export const changeTable = (id: string, edit: Edit<InjuryTable>): Promise<boolean> =>
  (lastEdit = lastEdit.then(() => {
    const table = current.rules.tables?.find((each) => each.id === id);
    return !!table && run({ type: 'saveTable', table: edit(table) });
  }));

export const changeRow = (tableId: string, id: string, edit: Edit<TableRow>): Promise<boolean> =>
  changeTable(tableId, (table) => ({
    ...table,
    rows: table.rows.map((row) => (row.id === id ? edit(row) : row)),
  }));

export function freeName(wanted: string): string {
  const taken = [chart, ...(current.rules.tables ?? [])].map(tableKey);
  let name = wanted;
  for (let count = 2; taken.includes(tableKey({ name })); count++)
    name = `${wanted.slice(0, 190)} (${count})`;
  return name;
}

export const blankTable = (): InjuryTable => ({
  id: 'blank',
  name: 'New table',
  on: true,
  triggers: [],
  who: 'marked',
  damageTypes: [],
  dice: 'd20',
  rows: [],
});

/** It takes the first total that has no row. */
export function newRow(table: InjuryTable): TableRow {
  const from = oddsOf(table).gaps[0]?.from ?? Math.max(...table.rows.map(({ to }) => to));
  const ailment = {
    name: 'New injury',
    part: 'body' as const,
    text: '',
    modifiers: [],
    cures: { town: true },
  };
  return { id: freshId('r'), from, to: from, ailment };
}
