import { isTextField } from '../ui/actions.svelte';

const moves = /^(Arrow.*|Page.*|Home|End|Tab)$/;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A held key goes on moving or typing, and does nothing else a second time. */
function ignoreHeldKey(event: KeyboardEvent): void {
  const { repeat, key, altKey, target } = event;
  const moving = moves.test(key) && !altKey;
  const typing = isTextField(target) && key !== 'Enter' && key !== 'Escape';
  if (repeat && !moving && !typing) swallow(event);
}

/**
 * By the second click of a double click, something else may have slid under the pointer. A control
 * that is meant to be clicked in quick succession says so with `data-repeats`.
 */
function ignoreSecondClick(event: MouseEvent): void {
  const { detail, target } = event;
  if (detail > 1 && !(target as Element).closest('input, label, [data-repeats]')) swallow(event);
}

/** The keys that pick, confirm or drop an input method's candidate are that method's alone. */
function ignoreComposingKey(event: KeyboardEvent): void {
  if (event.isComposing) event.stopImmediatePropagation();
}

/** Call it before anything else listens, so that nothing hears what it swallows. */
export function actOnlyOnce(): void {
  addEventListener('keydown', ignoreComposingKey, true);
  addEventListener('keydown', ignoreHeldKey, true);
  addEventListener('click', ignoreSecondClick, true);
}
