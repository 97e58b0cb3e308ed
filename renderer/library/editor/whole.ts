/** The whole number that was typed, if it is one and within range. */
export function wholeIn(text: string, min: number, max: number): number | undefined {
  const figure = text.trim().replace(/[−–]/, '-');
  const value = Number(figure) || 0;
  return /^[+-]?\d+$/.test(figure) && value >= min && value <= max ? value : undefined;
}

export const wholeFault = (label: string, min: number, max: number): string =>
  `${label} must be a whole number from ${min} to ${max.toLocaleString('en')}.`;
