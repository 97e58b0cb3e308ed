/** Two names that differ only in case, spacing or how an accent is encoded are the same name. */
export const nameKey = (name: string): string => name.normalize().trim().toLowerCase();

/** Gives a name back as it is if it is free, or else as "Name (2)". */
export function namer(existing: string[]): (name: string) => string {
  const taken = new Set(existing.map(nameKey));
  const lastNumber = new Map<string, number>();
  return (name) => {
    let number = lastNumber.get(name) ?? 1;
    let candidate = name;
    while (taken.has(nameKey(candidate))) candidate = `${name.slice(0, 190)} (${++number})`;
    lastNumber.set(name, number);
    return candidate;
  };
}

export const renamedText = (name: string): string => `The name is taken, so it becomes “${name}”`;
