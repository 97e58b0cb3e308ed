import { actionForKey, isTextField, keyIsTaken, keyName } from '../ui/actions.svelte';
import { listedKey } from '../ui/key-name';

/** Keys that edit text belong to a field that has the focus. */
const editingKeys = /^Ctrl\+(Shift\+)?([ZYAXCV]|Left|Right|Up|Down|Backspace|Delete|Enter)$/;

export function runActionForKey(event: KeyboardEvent): void {
  if (event.defaultPrevented) return;
  const name = keyName(event);
  const taken = /^(Ctrl\+|F\d)/.test(name)
    ? (isTextField(document.activeElement) && editingKeys.test(name)) ||
      document.querySelector('dialog[open]')
    : keyIsTaken(event);
  if (taken) return;
  const action = actionForKey(listedKey(name));
  if (!action) return;
  event.preventDefault();
  action.run();
}

/** A clicked button gives up the focus, so that Space still passes the turn and does not click it. */
export function releaseClickedButton({ detail }: MouseEvent): void {
  const focused = document.activeElement;
  const clicked = detail > 0 && focused?.matches('button, summary, [type=checkbox]');
  if (clicked && focused instanceof HTMLElement && !focused.closest('dialog, .popover'))
    focused.blur();
}
