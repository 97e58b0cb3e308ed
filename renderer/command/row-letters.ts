import { actionForKey, keyIsTaken, keyName } from '../ui/actions.svelte';
import type { Row } from './line.svelte';

/**
 * The row that a letter key names, and whether Shift adds it to the selection. Pressed again, a
 * letter goes on to b2, b3 and so on.
 */
export function rowForKey(event: KeyboardEvent, rows: Row[], selectedId: string | undefined) {
  const [, shift, key] = /^(Shift\+)?([A-Z])$/.exec(keyName(event)) ?? [];
  if (!key || event.defaultPrevented || keyIsTaken(event) || actionForKey(keyName(event))) return;
  const sharing = rows
    .filter(({ letter }) => letter.startsWith(key.toLowerCase()))
    .sort((a, b) => Number(a.letter.slice(1)) - Number(b.letter.slice(1)));
  const at = shift ? -1 : sharing.findIndex(({ id }) => id === selectedId);
  const row = sharing[(at + 1) % sharing.length];
  return row && { id: row.id, adding: !!shift };
}
