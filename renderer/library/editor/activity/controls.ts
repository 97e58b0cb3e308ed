// The kinds of control that an activity is edited with. Each turns a stored value into what its
// fields hold, and back.
import type { Options } from '../options';

/** A field's text, `true` for a flag, or the entries of a list or a group. */
export type Entry = string | true | Entry[] | Entries;
export interface Entries {
  [key: string]: Entry | undefined;
}

export interface Reading {
  /** Of the entry in the form. */
  path: string;
  label: string;
  /** The whole activity that it is in. */
  way: Entries;
  featureNames: string[];
  fault: (path: string, message: string) => void;
}

export interface FieldView {
  kind: 'field';
  /** In pixels. Without one it takes the room that is left. */
  width?: number;
  example?: string;
  /** `features` are the stat block's own. */
  options?: Options | 'features';
  suggests?: 'conditions' | 'spells';
}

export interface GroupView {
  kind: 'group';
  parts: Record<string, Part>;
}

export interface Control<V = unknown> {
  view: FieldView | GroupView | { kind: 'flag' } | { kind: 'list'; item: Control };
  entryOf(value: V): Entry;
  /** Undefined when it is blank or has a fault. */
  read(entry: Entry, reading: Reading): V | undefined;
  fresh(): Entry;
}

/** One key of a stored object, as the DM meets it. */
export interface Part<V = unknown, Key = string> {
  label: string;
  control: Control<V>;
  /**
   * It always stands on its group's line, after these words. Any other part has a line of its own
   * while it is present, and is added from the group's menu.
   */
  inline?: string;
  /** What a blank stands for. An inline part with none must be filled in. */
  blank?: string;
  /** Stored while it is blank or absent. */
  absent?: V;
  /** Worked out, and not shown, while that other part is present. */
  follows?: { key: Key; value: (other: never) => V };
  /** The part that it is of no use without, if any. They are added together. */
  needs?: (group: Entries, way: Entries) => Key | false | undefined;
  /** It can go with no other line. */
  alone?: true;
  /** Why it cannot be here, if it cannot. */
  barred?: (way: Entries) => string | false | undefined;
}

/** Every key has a part, and one that must be stored is either inline or has an `absent`. */
export type Parts<T> = {
  [K in keyof Required<T>]: Part<Exclude<T[K], undefined>, keyof T> &
    (undefined extends T[K] ? unknown : { inline: string } | { absent: T[K] });
};

export const isBlank = (entry: Entry | undefined): boolean =>
  typeof entry === 'string' ? !entry.trim() : Array.isArray(entry) ? entry.every(isBlank) : !entry;

/** `parse` gives the value, or calls `refuse` with what is wrong. */
export function field<V>(
  view: Omit<FieldView, 'kind'>,
  show: (value: V) => string,
  parse: (text: string, refuse: (why: string) => undefined, reading: Reading) => V | undefined,
): Control<V> {
  return {
    view: { kind: 'field', ...view },
    entryOf: show,
    read(entry, reading) {
      const text = (entry as string).trim();
      return text
        ? parse(text, (why) => void reading.fault(reading.path, why), reading)
        : undefined;
    },
    fresh: () => '',
  };
}

export const choice = <V extends string>(words: Record<V, string>, first = ''): Control<V> => ({
  ...field<V>({ options: Object.entries(words) }, String, (text) => text as V),
  fresh: () => first,
});

export const flag: Control<true> = {
  view: { kind: 'flag' },
  entryOf: () => true,
  read: () => true,
  fresh: () => true,
};

export function list<V>(item: Control<V>): Control<V[]> {
  return {
    view: { kind: 'list', item },
    entryOf: (values) => values.map((value) => item.entryOf(value)),
    read(entries, reading) {
      const values = (entries as Entry[])
        .map((entry, at) => item.read(entry, { ...reading, path: `${reading.path}.${at}` }))
        .filter((value) => value !== undefined);
      return values.length ? values : undefined;
    },
    fresh: () => [item.fresh()],
  };
}
