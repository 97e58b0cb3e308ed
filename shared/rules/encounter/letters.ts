/** A row's key on the keyboard: a to z, then a2 and on. */
export function letterAt(index: number): string {
  const lap = Math.floor(index / 26);
  return String.fromCharCode(97 + (index % 26)) + (lap ? lap + 1 : '');
}
