import type { Creature } from '../../schema/creature';
import type { InjuryTable, Stage, TableInjury } from '../../schema/injury-table';
import type { Rules } from '../../schema/rules';
import { chart } from '../../tables/chart';
import type { DamageType, TableTrigger } from '../../vocabulary';
import { isCharacter, isRecurring } from '../roster';

/** A death save that falls this far short can call for a roll. */
export const badDeathSave = 5;

export const ownTablesOn = ({ tables = [] }: Rules): InjuryTable[] => tables.filter(({ on }) => on);

/** The tables that are switched on, the built-in one first. */
export const tablesOn = (rules: Rules): InjuryTable[] =>
  rules.chart ? [chart, ...ownTablesOn(rules)] : ownTablesOn(rules);

export const tableOn = (rules: Rules, tableId?: string): InjuryTable | undefined =>
  tablesOn(rules).find(({ id }) => id === tableId);

const isSwitchedOff = (rules: Rules, tableId?: string): boolean =>
  tableId === chart.id ? !rules.chart : !!rules.tables?.some(({ id, on }) => id === tableId && !on);

/** Those that have effect. A free-form wound, or one whose table is gone, always has. */
export const tableInjuriesOf = <T extends Pick<TableInjury, 'tableId'>>(
  { tableInjuries }: { tableInjuries: T[] },
  rules: Rules,
): T[] =>
  tableInjuries.length
    ? tableInjuries.filter(({ tableId }) => !isSwitchedOff(rules, tableId))
    : tableInjuries;

type Staged = Pick<TableInjury, 'ailment' | 'worse'>;

export const stageOf = ({ ailment, worse }: Staged): Stage => (worse && ailment.worse) || ailment;

export const tableInjuryName = ({ ailment, worse }: Staged): string =>
  ailment.name + (worse && ailment.worse ? ` (${ailment.worse.label.toLowerCase()})` : '');

export const canWorsen = ({ ailment, worse }: Staged): boolean => !worse && !!ailment.worse;

const isFor: Record<InjuryTable['who'], (creature: Creature) => boolean> = {
  characters: isCharacter,
  marked: isRecurring,
  monsters: (creature) => !isRecurring(creature),
  everyone: () => true,
};

export interface TableRoll {
  table: InjuryTable;
  because: TableTrigger[];
}

/** A table is rolled once, however many of its triggers there were. */
export function rollsDue(
  creature: Creature,
  rules: Rules,
  happened: TableTrigger[],
  types: DamageType[],
): TableRoll[] {
  return tablesOn(rules).flatMap((table) => {
    const because = happened.filter((trigger) => table.triggers.includes(trigger));
    const fits =
      !table.damageTypes.length || types.some((type) => table.damageTypes.includes(type));
    return because.length && fits && isFor[table.who](creature) ? { table, because } : [];
  });
}
