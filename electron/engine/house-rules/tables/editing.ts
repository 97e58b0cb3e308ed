import { Refusal } from '@shared/refusal';
import { outdatedInjuries } from '@shared/rules/injuries/outdated';
import { tableInjuryName } from '@shared/rules/injuries/tables';
import type { InjuryTable } from '@shared/schema/injury-table';
import { changeRules } from '../../campaign/change-rules';
import type { Draft } from '../../core/draft';
import type { Commands } from '../../core/handlers';
import { changeTableInjury, tableInjuryOf } from './table-injuries';

function ownTable(draft: Draft, tableId: string): InjuryTable {
  const table = draft.rules.tables?.find(({ id }) => id === tableId);
  if (!table) throw new Refusal('That table is no longer in the campaign.');
  return table;
}

export const tableEditingCommands = {
  saveTable(draft, { table }) {
    const { tables = [] } = draft.rules;
    const index = tables.findIndex(({ id }) => id === table.id);
    changeRules(draft, { tables: index < 0 ? [...tables, table] : tables.with(index, table) });
    return `${index < 0 ? 'adding' : 'editing'} ${table.name}`;
  },

  deleteTable(draft, { tableId }) {
    const table = ownTable(draft, tableId);
    changeRules(draft, { tables: draft.rules.tables?.filter((other) => other !== table) });
    return `deleting ${table.name}`;
  },

  updateTableInjuries(draft, { tableId }) {
    const table = ownTable(draft, tableId);
    for (const outdated of outdatedInjuries(draft.campaign, table)) {
      const creature = draft.creature(outdated.creature.id);
      const injury = tableInjuryOf(creature, outdated.injury.id);
      const words = `’s ${tableInjuryName(injury)} is changed`;
      changeTableInjury(draft, injury, { ailment: outdated.row.ailment });
      draft.tell(creature, 'plain', words, `to follow ${table.name}`);
    }
    return `updating the wounds from ${table.name}`;
  },
} satisfies Partial<Commands>;
