// A stored object as a group of controls, and the parts that can be added to it.
import { alike } from '@shared/patch';
import { isBlank } from './controls';
import type { Control, Entries, Entry, GroupView, Part, Parts, Reading } from './controls';

export const isDerived = ({ follows }: Part, entries: Entries): boolean =>
  !!follows && entries[follows.key] !== undefined;

/** The lines that cannot stand beside that part. */
const rivalsOf = ({ parts }: GroupView, part: Part) =>
  Object.entries(parts).filter(
    ([, other]) => other !== part && other.inline === undefined && (part.alone || other.alone),
  );

/** Why the part cannot be in that group, if it cannot. */
function barTo(view: GroupView, part: Part, entries: Entries, way: Entries) {
  const [, rival] = rivalsOf(view, part).find(([key]) => !isBlank(entries[key])) ?? [];
  if (rival && part.inline === undefined)
    return `“${part.label}” cannot go with “${rival.label}”. Make it a choice of its own.`;
  return part.barred?.(way);
}

function faultIn(view: GroupView, key: string, part: Part, entries: Entries, way: Entries) {
  if (isBlank(entries[key]))
    return part.inline !== undefined && !part.blank && `Fill in “${part.label}”.`;
  const needed = part.needs?.(entries, way);
  if (needed && !entries[needed])
    return `“${part.label}” needs “${view.parts[needed]?.label}”. Add that, or remove this.`;
  return barTo(view, part, entries, way);
}

/** `starts` are the lines that a new one has. */
export function group<T extends object>(
  typed: NoInfer<Parts<T>>,
  starts: NoInfer<keyof T>[] = [],
): Control<T> & { view: GroupView } {
  const view: GroupView = { kind: 'group', parts: typed as GroupView['parts'] };
  const parts = Object.entries(view.parts);

  function read(entry: Entry, reading: Reading): T | undefined {
    const entries = entry as Entries;
    const value: Record<string, unknown> = {};
    let complete = true;
    for (const [key, part] of parts.filter(([, each]) => !isDerived(each, entries))) {
      const path = `${reading.path}.${key}`;
      const fault = faultIn(view, key, part, entries, reading.way);
      if (fault) reading.fault(path, fault);
      const given = entries[key];
      const found = given && part.control.read(given, { ...reading, path, label: part.label });
      const stored = given && found !== undefined ? found : structuredClone(part.absent);
      if (stored !== undefined) value[key] = stored;
      else if (part.inline !== undefined && !part.blank) complete = false;
    }
    for (const [key, part] of parts) {
      if (!part.follows || !isDerived(part, entries)) continue;
      const other = value[part.follows.key];
      if (other === undefined) complete = false;
      else value[key] = part.follows.value(other as never);
    }
    return complete ? (value as T) : undefined;
  }

  return {
    view,
    read,
    entryOf(value) {
      const entries: Entries = {};
      for (const [key, { control, inline, absent }] of parts) {
        const stored = value[key as keyof T];
        if (stored !== undefined && !alike(stored, absent)) entries[key] = control.entryOf(stored);
        else if (inline !== undefined) entries[key] = '';
      }
      return entries;
    },
    fresh: () =>
      Object.fromEntries(
        parts
          .filter(([key, { inline }]) => inline !== undefined || starts.includes(key as keyof T))
          .map(([key, { control }]) => [key, control.fresh()]),
      ),
  };
}

/** What the group's menu offers. A list can always grow. */
export const addable = (view: GroupView, entries: Entries, way: Entries): [string, Part][] =>
  Object.entries(view.parts).filter(
    ([key, part]) =>
      part.inline === undefined &&
      (entries[key] === undefined || part.control.view.kind === 'list') &&
      !barTo(view, part, entries, way),
  );

/** Adds a part with whatever it needs, in place of any blank line that cannot go with it. */
export function addPart(view: GroupView, entries: Entries, key: string, way: Entries): void {
  const part = view.parts[key] as Part;
  const [held, fresh] = [entries[key], part.control.fresh()];
  if (Array.isArray(held)) held.push(...(fresh as Entry[]));
  else entries[key] = fresh;
  for (const [rival] of rivalsOf(view, part)) entries[rival] = undefined;
  const needed = part.needs?.(entries, way);
  if (needed && !entries[needed]) addPart(view, entries, needed, way);
}
