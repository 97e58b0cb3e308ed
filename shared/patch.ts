/** Sets the value at a path, or removes it when there is none. Arrays are set whole. */
export interface Patch {
  path: string[];
  value?: unknown;
}

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Deep equality, in which a key set to undefined is no key. */
export function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isBranch(a) && isBranch(b)) return diff(a, b).length === 0;
  if (!Array.isArray(a) || !Array.isArray(b)) return false;
  return a.length === b.length && a.every((item, index) => alike(item, b[index]));
}

/** The patches from one state to another. Branches that both share are not looked into. */
export function diff(from: object, to: object, path: string[] = []): Patch[] {
  const patches: Patch[] = [];
  const [before, after] = [from as Branch, to as Branch];
  for (const key in after) {
    const [old, value] = [before[key], after[key]];
    if (old === value || value === undefined) continue;
    if (isBranch(old) && isBranch(value)) patches.push(...diff(old, value, [...path, key]));
    else if (!alike(old, value)) patches.push({ path: [...path, key], value });
  }
  for (const key in before)
    if (after[key] === undefined && before[key] !== undefined)
      patches.push({ path: [...path, key] });
  return patches;
}

/** The patches that take a patched state back to the original. */
export const inverseOf = (original: object, patches: readonly Patch[]): Patch[] =>
  patches.map(({ path }) => ({
    path,
    value: path.reduce<unknown>((node, key) => (node as Branch)[key], original),
  }));

/**
 * Leaves the original alone. Only objects on a patched path are copied, so whatever did not change
 * keeps its identity and is not drawn again.
 */
export function applyPatches<T extends object>(original: T, patches: readonly Patch[]): T {
  const copies = new Set<unknown>();
  const own = (node: unknown): Branch => {
    if (copies.has(node)) return node as Branch;
    const copy = { ...(node as Branch) };
    copies.add(copy);
    return copy;
  };
  const root = own(original);
  for (const { path, value } of patches) {
    let node = root;
    for (const key of path.slice(0, -1)) node = node[key] = own(node[key]);
    const key = path.at(-1) ?? '';
    if (value === undefined) Reflect.deleteProperty(node, key);
    else node[key] = value;
  }
  return root as T;
}
