// On a layout with another alphabet, a line that may hold a name keeps its letters as typed. Where
// they are no name, they count as the Latin letters of the keys that typed them.

const keys = new Map<string, string>();

export function noteKey(typed: string, latin: string): void {
  // Positions in a line must stay as they are.
  if (typed.length === 1) keys.set(typed.toLowerCase(), latin);
}

export const inLatin = (text: string): string =>
  keys.size ? text.replace(/./g, (letter) => keys.get(letter.toLowerCase()) ?? letter) : text;
