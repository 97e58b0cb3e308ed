import { untrack } from 'svelte';

/** Something the DM can do. The palette finds it, `?` lists its key, and the key runs it. */
export interface Action {
  id: string;
  label: string;
  group: string;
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

/** Offers each button inside an element as an action, under its own name. */
export function provideButtons(group: string, within: () => HTMLElement | undefined): void {
  const provide = () =>
    [
      ...(within()?.querySelectorAll<HTMLElement>(
        'button:enabled:not([role], .spell, .condition)',
      ) ?? []),
    ].map((button, index) => ({
      id: `${group}.${index}`,
      label: button.ariaLabel ?? button.innerText,
      group,
      run: () => button.click(),
    }));
  register({ provide, listedOnly: true });
}

export const allActions = (): Action[] =>
  untrack(() => providers.flatMap(({ provide }) => provide()));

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

/** The name that an action's `key` would have for this event. */
export function keyName(event: KeyboardEvent): string {
  // On a Mac, Option turns a letter into a symbol.
  const optioned = event.altKey && !event.ctrlKey && /^Key(.)$/.exec(event.code)?.[1];
  const key = optioned || (event.key === ' ' ? 'Space' : event.key.replace(/^Arrow/, ''));
  const letter = /^\p{L}$/u.test(key);
  // AltGr, which some layouts need for / or @, reports as Ctrl and Alt.
  const plain = event.getModifierState('AltGraph');
  return [
    !plain && (event.ctrlKey || event.metaKey) && 'Ctrl',
    !plain && event.altKey && 'Alt',
    event.shiftKey && (letter || key.length > 1) && 'Shift',
    letter ? key.toUpperCase() : key,
  ]
    .filter(Boolean)
    .join('+');
}

export const keyText = (key: string): string =>
  navigator.userAgent.includes('Mac') ? key.replace('Ctrl+', '⌘').replace('Alt+', '⌥') : key;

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
