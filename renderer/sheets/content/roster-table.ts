import type { Combatant } from '@shared/ipc/print';
import type { Block, Cell, Part } from '../model';
import { asides, injuryText, together } from './blocks';

export interface Column {
  label: string;
  /** A CSS grid track. */
  width: string;
  of(one: Combatant): string | Cell;
}

export const injuryLines = ({ injuries, otherInjuries }: Combatant): string[] => [
  ...injuries.map(injuryText),
  ...otherInjuries.map(({ name, effects }) =>
    effects.length ? `${name}: ${effects.join('; ')}` : name,
  ),
];

/** A row for each creature with its remarks beneath, then empty rows to the foot of the page. */
export function rosterTable(
  table: Column[],
  creatures: Combatant[],
  remarksOn: (one: Combatant) => string[],
): Pick<Part, 'sections' | 'filler' | 'columns'> {
  const columns = table.map(({ width }) => width).join(' ');
  const row = (cells: (string | Cell)[], head = false, marked = false): Block => ({
    kind: 'row',
    columns,
    cells: cells.map((cell) => (typeof cell === 'string' ? { text: cell } : cell)),
    head,
    marked,
    keep: head,
  });
  const head = row(
    table.map(({ label }) => label),
    true,
  );
  const rows = creatures.flatMap((one) =>
    together([
      row(
        table.map(({ of }) => of(one)),
        false,
        one.acting,
      ),
      ...remarksOn(one).flatMap(asides),
    ]),
  );
  return {
    columns: 1,
    sections: [{ blocks: [head, ...rows], resume: [head], splittable: true }],
    filler: { head: [], row: row(table.map(() => '')), least: 1 },
  };
}
