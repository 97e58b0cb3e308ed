// Names a key press the same way on every layout and platform.

const onMac = () => navigator.userAgent.includes('Mac');

/** The signs that we use, plain and shifted, on keys where other alphabets have letters. */
const signs: Record<string, string> = { Comma: ',<', Period: '.>', Slash: '/?' };

/** What a US layout would type, when this one types a letter of another alphabet. */
export function latinFor({ key, code, shiftKey }: KeyboardEvent): string | undefined {
  if (!/^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key)) return undefined;
  return /^Key(.)$/.exec(code)?.[1]?.toLowerCase() ?? signs[code]?.[Number(shiftKey)];
}

const composing = 229;

/** On a Mac, Option turns a letter into a symbol. Only `keyCode` still follows the layout then. */
function optionLetter({ altKey, ctrlKey, key, keyCode, code }: KeyboardEvent): string | undefined {
  if (!altKey || ctrlKey || /^[a-z]$/i.test(key)) return undefined;
  const place = keyCode === composing ? code : `Key${String.fromCharCode(keyCode)}`;
  return /^Key([A-Z])$/.exec(place)?.[1];
}

/** The name that an action's `key` would have for this event. */
export function keyName(event: KeyboardEvent): string {
  const key =
    latinFor(event) ??
    optionLetter(event) ??
    (event.key === ' ' ? 'Space' : event.key.replace(/^Arrow/, ''));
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

/** The key that an action lists, for a second key that does the same. */
export function listedKey(name: string): string {
  if (name === 'Ctrl+Y') return 'Ctrl+Shift+Z';
  // The key that a Mac labels "delete".
  return name === 'Backspace' && onMac() ? 'Delete' : name;
}

export const keyText = (key: string): string =>
  onMac() ? key.replace('Ctrl+', '⌘').replace('Alt+', '⌥') : key;
