import { untrack } from 'svelte';
import { combatantsOf, openEncounterOf } from '@shared/rules/roster';
import { line } from '../../line.svelte';
import type { Amending, ModeProps, Row } from '../../line.svelte';

/** The rows that a line can name, and whom it is aimed at when it names none. */
export function rowsFor(
  amending: Amending | null,
  props: () => Pick<ModeProps, 'rows' | 'selectedIds'>,
) {
  const wasAt = amending?.hit.targets.map(({ id }) => id) ?? [];
  const firstSelection = untrack(() => props().selectedIds);

  $effect(() => {
    if (wasAt.every((id) => firstSelection.includes(id))) return;
    // The selection could not follow the hit, so a click on the selected row would change nothing.
    line.aimAt = (letter) => line.write(`${line.text} ${letter}`);
    return () => (line.aimAt = undefined);
  });

  return {
    /** Rows that have gone since an amended hit keep their letters. */
    get rows(): Row[] {
      const { rows } = props();
      const fight = amending && openEncounterOf(amending.campaign);
      if (!fight) return rows;
      const gone = combatantsOf(amending.campaign, fight)
        .map(({ id, seats }) => ({ id, letter: seats[fight.id]?.letter ?? '' }))
        .filter((row) => !rows.some(({ id, letter }) => id === row.id || letter === row.letter));
      return [...rows, ...gone];
    },
    /** An amended hit stays where it was until the DM picks another row. */
    get otherIds(): string[] {
      const { selectedIds } = props();
      return amending && selectedIds.join() === firstSelection.join() ? wasAt : selectedIds;
    },
  };
}
