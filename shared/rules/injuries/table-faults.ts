import type { InjuryTable } from '../../schema/injury-table';
import { chart } from '../../tables/chart';

const repeated = (keys: string[]) => keys.findIndex((key, index) => keys.indexOf(key) < index);

export const tableKey = ({ name }: Pick<InjuryTable, 'name'>): string => name.trim().toLowerCase();

/** Why a campaign cannot have these tables of its own, or null when it can. */
export function tablesFault(own: InjuryTable[]): string | null {
  const tables = [chart, ...own];
  if (repeated(tables.map(({ id }) => id)) >= 0) return 'Two tables share an id.';
  const namesake = tables[repeated(tables.map(tableKey))];
  if (namesake) return `There is already a table named ${namesake.name}.`;
  for (const { name, rows } of own) {
    if (repeated(rows.map(({ id }) => id)) >= 0) return `Two rows of ${name} share an id.`;
    const backwards = rows.find(({ from, to }) => from > to);
    if (backwards) return `The range of ${backwards.ailment.name} ends before it starts.`;
  }
  return null;
}
