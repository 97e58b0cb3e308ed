import { nameOf } from '@shared/rules/names';
import { openHit } from '../command/amend';
import { line } from '../command/line.svelte';
import type { ModeProps, Row } from '../command/line.svelte';
import { current } from '../current.svelte';
import { toast } from '../ui/toasts.svelte';

// A question takes some letters that rows have too. When a line starts straight after one, the DM
// may well have meant the row.

export interface SpentLetter {
  row: Row;
  /** The name of the creature whose question took it. */
  askedOf: string;
}

export const startsLine = (key: string): boolean => /^[-+.,>\d]$/.test(key);

/** For a letter that has answered for good: the line goes to the selection, and the DM is told. */
export function warnOfSlip(
  { row, askedOf }: SpentLetter,
  key: string,
  onselect: ModeProps['onselect'],
): void {
  const creature = current.creatures.get(row.id);
  if (!creature) return;
  const meant = nameOf(creature);
  async function aimAtRow(): Promise<void> {
    if (line.isOpen) return (onselect?.([row.id]), line.field?.focus());
    await openHit(undefined, onselect);
    if (line.amending) line.write(`${line.text} ${row.letter}`);
  }
  toast(`“${row.letter}” answered the question for ${askedOf}, and did not select ${meant}.`, {
    fault: true,
    ...(/[-\d]/.test(key) && { action: { label: `Move the hit to ${meant}`, run: aimAtRow } }),
  });
}
