import { longestWait } from '@shared/limits';
import { Refusal } from '@shared/refusal';
import { waitOf } from '@shared/rules/injuries/cures';
import { stageOf, tableInjuryName, tableOn } from '@shared/rules/injuries/tables';
import { nameOf } from '@shared/rules/names';
import type { Creature } from '@shared/schema/creature';
import type { InjuryTable, TableInjury, TableRow } from '@shared/schema/injury-table';
import { stageText } from '@shared/tables/table-texts';
import { within } from '@shared/within';
import type { Draft } from '../../core/draft';
import type { Commands } from '../../core/handlers';
import { amendWound, recordWound } from '../wound-history';

export function requireTable(draft: Draft, tableId?: string): InjuryTable {
  const table = tableOn(draft.rules, tableId);
  if (!table) throw new Refusal('That table is switched off, or no longer in the campaign.');
  return table;
}

function requireRow(table: InjuryTable, rowId: string): TableRow {
  const row = table.rows.find(({ id, harmless }) => id === rowId && !harmless);
  if (!row) throw new Refusal(`${table.name} has no such injury.`);
  return row;
}

export function tableInjuryOf(creature: Creature, id: string): TableInjury {
  const injury = creature.tableInjuries.find((other) => other.id === id);
  if (!injury) throw new Refusal(`${nameOf(creature)} no longer has that injury.`);
  return injury;
}

const withEffect = (words: string, injury: TableInjury) =>
  [words, stageText(stageOf(injury))].filter(Boolean).join('. ');

interface Cause {
  dealtBy: string;
  working: string;
}

const byTheDm: Cause = { dealtBy: '', working: 'added by the DM' };

function startWaiting(draft: Draft, injury: TableInjury): void {
  const dice = waitOf(stageOf(injury).cures)?.dice;
  injury.waited = 0;
  if (dice) injury.rolledWait = within(draft.dice.formula(dice).total, 1, longestWait);
  else delete injury.rolledWait;
}

function inflict(
  draft: Draft,
  creature: Creature,
  given: Omit<TableInjury, 'id' | 'waited'>,
  { dealtBy, working, detail }: Cause & { detail: string },
): void {
  const injury = { id: draft.newId('j'), ...given, waited: 0 };
  startWaiting(draft, injury);
  const name = tableInjuryName(injury);
  creature.tableInjuries.push(injury);
  recordWound(draft, creature, { id: injury.id, name, detail, dealtBy });
  draft.tell(creature, 'injury', withEffect(`: ${name}`, injury), working);
}

export function inflictRow(
  draft: Draft,
  creature: Creature,
  table: InjuryTable,
  { id: rowId, ailment }: TableRow,
  { worse, ...cause }: Cause & { worse?: boolean | undefined },
): void {
  const given = { tableId: table.id, rowId, ailment, worse: !!worse && !!ailment.worse };
  inflict(draft, creature, given, { ...cause, detail: table.name });
}

/** Time already waited counts on, unless the stage, the unit or the dice have changed. */
export function changeTableInjury(
  draft: Draft,
  injury: TableInjury,
  changes: Partial<TableInjury>,
): void {
  const awaited = () => {
    const wait = waitOf(stageOf(injury).cures);
    return `${injury.worse} ${wait?.dice} ${wait?.unit}`;
  };
  const before = awaited();
  Object.assign(injury, changes);
  injury.worse &&= !!injury.ailment.worse;
  if (awaited() !== before) startWaiting(draft, injury);
  amendWound(draft, injury.id, { name: tableInjuryName(injury) });
}

export function worsen(draft: Draft, creature: Creature, injury: TableInjury, why: string): void {
  const { name, worse } = injury.ailment;
  changeTableInjury(draft, injury, { worse: true });
  const words = `’s ${name} becomes ${worse?.label.toLowerCase()}`;
  draft.tell(creature, 'injury', withEffect(words, injury), why);
}

export const tableInjuryCommands = {
  addTableInjury(draft, { creatureId, tableId, rowId, worse }) {
    const creature = draft.creature(creatureId);
    const table = requireTable(draft, tableId);
    inflictRow(draft, creature, table, requireRow(table, rowId), { ...byTheDm, worse });
    return `adding an injury to ${nameOf(creature)}`;
  },

  addFreeInjury(draft, { creatureId, ailment }) {
    const creature = draft.creature(creatureId);
    inflict(draft, creature, { ailment, worse: false }, { ...byTheDm, detail: '' });
    return `adding an injury to ${nameOf(creature)}`;
  },

  editTableInjury(draft, { creatureId, injuryId, worse, rowId, ailment }) {
    const creature = draft.creature(creatureId);
    const injury = tableInjuryOf(creature, injuryId);
    const before = tableInjuryName(injury);
    const row = rowId && requireRow(requireTable(draft, injury.tableId), rowId);
    if (ailment) delete injury.rowId;
    changeTableInjury(draft, injury, {
      ...(row && { rowId, ailment: row.ailment }),
      ...(ailment && { ailment }),
      worse: worse ?? injury.worse,
    });
    const now = tableInjuryName(injury);
    const words = `’s ${before} ${now === before ? 'is changed' : `is now ${now}`}`;
    draft.tell(creature, 'plain', words, 'edited by the DM');
    return `editing ${nameOf(creature)}’s injury`;
  },
} satisfies Partial<Commands>;
