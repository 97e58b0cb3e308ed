import { actionForKey, isTextField, keyIsTaken, keyName } from '../ui/actions.svelte';

/** Keys that edit text belong to a field that has the focus. */
const editingKeys = /^Ctrl\+(Shift\+)?([ZYAXCV]|Left|Right|Up|Down|Backspace|Delete|Enter)$/;

export function runActionForKey(event: KeyboardEvent): void {
  if (event.defaultPrevented) return;
  const name = keyName(event);
  const taken = name.startsWith('Ctrl+')
    ? (isTextField(document.activeElement) && editingKeys.test(name)) ||
      document.querySelector('dialog[open]')
    : keyIsTaken(event);
  if (taken) return;
  const key = name === 'Ctrl+Y' ? 'Ctrl+Shift+Z' : name;
  const action = actionForKey(key);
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
