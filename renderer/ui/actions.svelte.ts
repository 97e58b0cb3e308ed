import { untrack } from 'svelte';

export { keyName, keyText } from './key-name';

/** Something the DM can do. The palette finds it, `?` lists its key, and the key runs it. */
export interface Action {
  id: string;
  label: string;
  group: string;
  /** Shown after the label, and never searched: what Undo would take back. */
  detail?: string;
  /** More words that find it. Those that hold for many actions go in the palette's vocabulary. */
  words?: string;
  /** As shown, and as matched when no field has the focus: `Space`, `/`, `Shift+H`, `Ctrl+K`. */
  key?: string;
  /** Runs nothing and is not offered, but its key is still listed. */
  disabled?: boolean;
  run: () => unknown;
}

interface Provider {
  provide: () => Action[];
  /** Nothing looks its actions up by key or id, so only a full listing asks it. */
  listedOnly?: boolean;
}

let providers: Provider[] = [];

function register(provider: Provider): void {
  $effect(() => {
    providers = [provider, ...providers];
    return () => (providers = providers.filter((other) => other !== provider));
  });
}

/** Offers actions for as long as the calling component lives. The list is made only when needed. */
export const provideActions = (provide: () => Action[]): void => register({ provide });

const nameOfButton = (button: HTMLElement) =>
  button.ariaLabel ??
  [...button.childNodes]
    .map((node) => (node.nodeName === 'KBD' || node instanceof Comment ? '' : node.textContent))
    .join('')
    .replace(/\s+/g, ' ')
    .trim();

/** Offers each button inside an element under its own name. A choice's "Off" would say nothing. */
export function provideButtons(group: string, within: () => Element | null | undefined): void {
  const provide = () =>
    [
      ...(within()?.querySelectorAll<HTMLElement>(
        'button:enabled:not([role], .spell, .condition, .choice > *)',
      ) ?? []),
    ].map((button, index) => ({
      id: `${group}.${index}`,
      label: nameOfButton(button),
      key: button.querySelector('kbd')?.textContent.trim(),
      group,
      run: () => button.click(),
    }));
  register({ provide, listedOnly: true });
}

/** A button that only repeats an action is left out. */
export function allActions(): Action[] {
  const from = (buttons: boolean) =>
    providers.flatMap(({ provide, listedOnly = false }) =>
      listedOnly === buttons ? untrack(provide) : [],
    );
  const actions = from(false);
  const repeats = (button: Action) =>
    actions.some(
      ({ label, key, disabled }) =>
        label === button.label || (key && !disabled && key === button.key),
    );
  return [
    ...actions,
    ...from(true)
      .filter((button) => !repeats(button))
      .map(({ key: _key, ...button }) => button),
  ];
}

function findAction(fits: (action: Action) => boolean): Action | undefined {
  for (const { provide, listedOnly } of providers) {
    const action = !listedOnly && untrack(provide).find((each) => fits(each) && !each.disabled);
    if (action) return action;
  }
}

export const actionForKey = (key: string): Action | undefined =>
  findAction((action) => action.key === key);

export function runAction(id: string): void {
  findAction((action) => action.id === id)?.run();
}

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('textarea, select, input:not([type=checkbox], [type=radio], [type=button])');

/** Whether a key press belongs to the focused control, or to an open dialog or popover. */
export function keyIsTaken({ key }: KeyboardEvent): boolean {
  const target = document.activeElement;
  if (isTextField(target) || document.querySelector('dialog[open], .popover')) return true;
  if (!(target instanceof Element)) return false;
  if (key.startsWith('Arrow')) return target.matches('input');
  return (key === ' ' || key === 'Enter') && target.matches('button, summary, input, a');
}
