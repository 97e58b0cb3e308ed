import { alike } from '../../patch';
import type { Campaign } from '../../schema/campaign';
import type { InjuryTable } from '../../schema/injury-table';

/** The wounds from rows of this table that have been edited since, each with its row. */
export const outdatedInjuries = ({ creatures }: Campaign, table: InjuryTable) =>
  Object.values(creatures).flatMap((creature) =>
    creature.tableInjuries.flatMap((injury) => {
      const row = injury.tableId === table.id && table.rows.find(({ id }) => id === injury.rowId);
      return row && !row.harmless && !alike(row.ailment, injury.ailment)
        ? { creature, injury, row }
        : [];
    }),
  );
