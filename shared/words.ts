export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const listed = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

export const either = (items: readonly string[]): string =>
  items.length < 3 ? items.join(' or ') : `${items.slice(0, -1).join(', ')}, or ${items.at(-1)}`;

/** Each name once, with its count where there are several: "Goblin × 3". */
export const tallied = (names: readonly string[]): string[] =>
  [...Map.groupBy(names, (name) => name)].map(([name, { length }]) =>
    length > 1 ? `${name}\u00a0×\u00a0${length}` : name,
  );

export const ordinal = (n: number): string => n + (['st', 'nd', 'rd'][n - 1] ?? 'th');

/** Never rounds a possible outcome to 0% or an uncertain one to 100%. */
export function percent(chance: number, decimals = 0): string {
  const step = 10 ** -decimals;
  const value = chance * 100;
  if (value > 0 && value < step / 2) return `<${step.toFixed(decimals)}%`;
  if (value < 100 && value >= 100 - step / 2) return `>${(100 - step).toFixed(decimals)}%`;
  return `${Number(value.toFixed(decimals))}%`;
}

/** "a 3rd-level", "an 8th-level". */
export const aLevel = (level: number): string =>
  `${level === 8 ? 'an' : 'a'} ${ordinal(level)}-level`;

export const spellKey = (name: string): string => name.toLowerCase().replaceAll('’', "'");
