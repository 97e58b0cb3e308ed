export interface Patch {
  op: 'add' | 'remove' | 'replace';
  path: (string | number)[];
  value?: unknown;
}

type Node = Record<string | number, unknown>;

/**
 * Applies patches without touching the original. Only objects on a patched path are copied, so
 * whatever did not change keeps its identity and is neither redrawn nor stored again.
 */
export function applyPatches<T extends object>(original: T, patches: readonly Patch[]): T {
  const copies = new Set<unknown>();
  const own = (node: unknown): Node => {
    if (copies.has(node)) return node as Node;
    const copy = Array.isArray(node) ? [...node] : { ...(node as Node) };
    copies.add(copy);
    return copy as Node;
  };
  const root = own(original);
  for (const { op, path, value } of patches) {
    let node = root;
    for (const key of path.slice(0, -1)) node = node[key] = own(node[key]);
    const key = path.at(-1) ?? '';
    if (Array.isArray(node) && op === 'add') node.splice(Number(key), 0, value);
    else if (Array.isArray(node) && op === 'remove') node.splice(Number(key), 1);
    else if (op === 'remove') Reflect.deleteProperty(node, key);
    else node[key] = value;
  }
  return root as T;
}
