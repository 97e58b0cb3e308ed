import type { LogStep } from '@shared/schema/log';
import type { Step } from '../../store/journal';
import type { RecordKey } from '../../store/records';
import { sumOf, totalName } from '../../store/rows';
import type { Rows } from '../../store/rows';
import type { Salvage } from '../../store/salvage';

/** All that a database still says of one campaign. */
export interface Traces {
  head: Rows['campaigns'] | undefined;
  records: Rows['records'][];
  steps: Map<number, Step>;
  log: Map<number, LogStep>;
  listedRecords: RecordKey[];
  listedSteps: number[];
  /** Whether rows, less the campaign's id, add up to their total. Undefined if none was found. */
  addsUp: (table: 'records' | 'steps' | 'log', rows: unknown[][]) => boolean | undefined;
}

export function tracesIn(found: Salvage, id: string): Traces {
  const own = <Row extends unknown[]>(rows: Row[]) => rows.filter(([owner]) => owner === id);
  const byStep = (rows: Rows['log'][]) =>
    new Map(own(rows).map(([, step, json]) => [step, JSON.parse(json)]));
  return {
    head: own(found.campaigns)[0],
    records: own(found.records),
    steps: byStep(found.steps),
    log: byStep(found.log),
    listedRecords: own(found.listed.records).map(([, ...key]) => key),
    listedSteps: own(found.listed.journal).map(([, step]) => step),
    addsUp(table, rows) {
      const total = found.totals.find(([name]) => name === totalName(table, id));
      return (
        total &&
        total[1] ===
          sumOf(
            table,
            rows.map((row) => [id, ...row]),
          )
      );
    },
  };
}

/** Every campaign that has left more than one stray row, in the order that they were made. */
export function campaignIdsIn({ campaigns, records, totals }: Salvage): string[] {
  const owners = [...Map.groupBy(records, ([id]) => id)].filter(([, rows]) => rows.length > 1);
  return [
    ...campaigns.map(([id]) => id),
    ...owners.map(([id]) => id),
    ...totals.flatMap(([name]) => name.split(' ').slice(1)),
  ];
}
