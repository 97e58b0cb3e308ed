// A process stands still while it takes in a message, so a large value crosses in many small ones.

type Branch = Record<string, unknown>;

/** Some members of the list or record that lies at a path. */
export interface Part {
  path: string[];
  members: [key: string, value: unknown][];
}

/** So many stat blocks are taken in between two frames. */
const mostMembers = 100;
/** As deep as a campaign's creatures lie in an import. */
const deepest = 3;

const isRecord = (value: unknown): value is Branch =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** `outline` is the value with its long lists and records left empty. */
export function takenApart<T>(whole: T): { outline: T; parts: Part[] } {
  const parts: Part[] = [];
  function outlineOf(value: unknown, path: string[]): unknown {
    const isList = Array.isArray(value);
    if (path.length > deepest || !(isList || isRecord(value))) return value;
    const members = Object.entries(value);
    if (members.length <= mostMembers)
      return isList
        ? value
        : Object.fromEntries(members.map(([key, each]) => [key, outlineOf(each, [...path, key])]));
    for (let at = 0; at < members.length; at += mostMembers)
      parts.push({ path, members: members.slice(at, at + mostMembers) });
    return isList ? [] : {};
  }
  return { outline: outlineOf(whole, []) as T, parts };
}

/** Fills the outline in place. */
export function putTogether<T>(outline: T, parts: Part[]): T {
  for (const { path, members } of parts) {
    const branch = path.reduce((node, key) => node[key] as Branch, outline as Branch);
    for (const [key, value] of members) branch[key] = value;
  }
  return outline;
}
