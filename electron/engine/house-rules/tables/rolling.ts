import { Refusal } from '@shared/refusal';
import type { Breakdown } from '@shared/rules/combat/damage';
import { rowAt } from '@shared/rules/injuries/table-odds';
import {
  badDeathSave,
  canWorsen,
  rollsDue,
  tableOn,
  tablesOn,
} from '@shared/rules/injuries/tables';
import type { TableRoll } from '@shared/rules/injuries/tables';
import { nameOf } from '@shared/rules/names';
import type { Creature } from '@shared/schema/creature';
import type { InjuryTable } from '@shared/schema/injury-table';
import type { QuestionOf } from '@shared/schema/question';
import { deathSaveDc } from '@shared/tables/default-rules';
import { tableTitle, triggerNames } from '@shared/tables/table-texts';
import { listed } from '@shared/words';
import { passOrFail } from '../../combat/saves';
import type { Draft } from '../../core/draft';
import type { Commands, QuestionRules } from '../../core/handlers';
import { inflictRow, requireTable, worsen } from './table-injuries';

function callFor(
  draft: Draft,
  creature: Creature,
  { table, because }: TableRoll,
  dealtBy = '',
  damage = 0,
): void {
  const reason = listed(because.map((trigger) => triggerNames[trigger])) || 'the DM’s call';
  const roll = { creatureId: creature.id, tableId: table.id, reason, dealtBy };
  if (!table.save) return draft.raise({ kind: 'tableDice', ...roll });
  const { ability, dc, halfDamage } = table.save;
  const least = halfDamage ? Math.floor(damage / 2) : 0;
  draft.raise({ kind: 'tableSave', ...roll, ability, dc: Math.max(dc, least) });
}

const asksWhatFelled = ({ triggers, damageTypes }: InjuryTable) =>
  triggers.includes('deathSave') && damageTypes.length > 0;

export function rollAfterHit(
  draft: Draft,
  creature: Creature,
  { tableRolls, whole }: Breakdown,
  dealtBy: string,
): void {
  if (creature.hp === 0 && tablesOn(draft.rules).some(asksWhatFelled))
    creature.felledBy = [...new Set([...(creature.felledBy ?? []), ...(whole.types ?? [])])];
  for (const roll of tableRolls) callFor(draft, creature, roll, dealtBy, whole.taken);
}

/** A failure that the DM rules, or an automatic one, has no total to fall short with. */
export function rollAfterDeathSave(draft: Draft, creature: Creature, total: number): void {
  if (!Number.isFinite(total) || deathSaveDc - total < badDeathSave) return;
  for (const roll of rollsDue(creature, draft.rules, ['deathSave'], creature.felledBy ?? []))
    callFor(draft, creature, roll);
}

export const tableQuestions = {
  tableSave: passOrFail<QuestionOf<'tableSave'>>(
    (draft, { id: creatureId }, { tableId, reason, dealtBy }, passed) => {
      if (!passed) draft.raise({ kind: 'tableDice', creatureId, tableId, reason, dealtBy });
    },
  ),

  tableDice: {
    roller: 'dice',
    stands: (draft, _creature, { tableId }) => !!tableOn(draft.rules, tableId),
    settle(draft, creature, { tableId, reason, dealtBy }) {
      const table = requireTable(draft, tableId);
      const { total } = draft.dice.formula(table.dice);
      const working = `${table.name} ${table.dice}: ${total}, for ${reason}`;
      const row = rowAt(table, total);
      if (!row) {
        const words = `rolled ${total} on ${table.name}, which has no row for it`;
        draft.notify('reminder', creature, `${nameOf(creature)} ${words}.`);
        return draft.tell(creature, 'plain', words, working, null);
      }
      if (row.harmless) {
        const spared = `is spared by ${tableTitle(table)}`;
        const words = [spared, row.ailment.text].filter(Boolean).join('. ');
        return draft.tell(creature, 'plain', words, working);
      }
      const held = creature.tableInjuries.find(
        (injury) => injury.tableId === tableId && injury.rowId === row.id && canWorsen(injury),
      );
      if (held && table.repeatWorsens) worsen(draft, creature, held, working);
      else inflictRow(draft, creature, table, row, { dealtBy, working });
    },
  },
} satisfies Partial<QuestionRules>;

export const tableRollCommands = {
  rollOnTable(draft, { creatureId, tableId }) {
    const creature = draft.creature(creatureId);
    if (creature.dead || creature.lair) throw new Refusal(`${nameOf(creature)} is not alive.`);
    const table = requireTable(draft, tableId);
    callFor(draft, creature, { table, because: [] });
    return `rolling on ${tableTitle(table)} for ${nameOf(creature)}`;
  },
} satisfies Partial<Commands>;
