import { Refusal } from '@shared/refusal';
import { ForeignValue } from '../common/foreign-value';

type Fields = Map<string, unknown>;

const textFields = ['trait', 'action', 'bonus', 'reaction', 'legendary', 'mythic', 'spellcasting'];
const mostCopies = 20;

export const keyOf = (record: ForeignValue): string =>
  `${record.text('name')}|${record.text('source')}`.toLowerCase();

/** A file's pattern is run only if it has no repetition and few choices, so it cannot stall. */
function patternOf(source: string, flags: string): RegExp | undefined {
  if (!source || source.length > 200 || /[*+{]/.test(source.replace(/\\./g, ''))) return undefined;
  if (source.split(/[?|]/).length > 8) return undefined;
  try {
    return new RegExp(source, flags.includes('i') ? 'gi' : 'g');
  } catch {
    return undefined;
  }
}

function rewrite(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => rewrite(item, change));
  if (typeof value !== 'object' || !value) return value;
  const kept = ['name', 'type', 'ability', 'displayAs'];
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key,
      kept.includes(key) ? item : rewrite(item, change),
    ]),
  );
}

/** A field's value after one modification, or null for a modification that is not supported. */
function modified(value: unknown, mod: ForeignValue): unknown {
  const list = new ForeignValue(value).list();
  const items = mod.list('items');
  const nameOf = (item: ForeignValue) => item.text('name') || item.text();
  const plain = (result: ForeignValue[]) => result.map((item) => item.value);
  const mode = mod.text('mode') || mod.text();
  switch (mode) {
    case 'remove':
      return undefined;
    case 'replaceTxt': {
      const pattern = patternOf(mod.text('replace'), mod.text('flags'));
      const replacement = mod.at('with').value;
      if (
        !pattern ||
        typeof replacement !== 'string' ||
        replacement.length > 200 ||
        /\$['`]/.test(replacement)
      )
        return null;
      return rewrite(value, (text) =>
        text.length > 20_000 ? text : text.replace(pattern, replacement),
      );
    }
    case 'prependArr':
      return plain([...items, ...list]);
    case 'appendArr':
    case 'appendIfNotExistsArr':
      return plain([...list, ...items]);
    case 'insertArr':
      return plain(
        list.slice(0, mod.number('index') ?? 0).concat(items, list.slice(mod.number('index') ?? 0)),
      );
    case 'removeArr': {
      const names = new Set([...mod.texts('names'), ...items.map(nameOf)]);
      return plain(list.filter((item) => !names.has(nameOf(item))));
    }
    case 'replaceArr':
    case 'replaceOrAppendArr': {
      const pattern = patternOf(mod.text('replace.regex'), mod.text('replace.flags'));
      const at =
        mod.number('replace.index') ??
        list.findIndex((item) =>
          pattern ? nameOf(item).match(pattern) : nameOf(item) === mod.text('replace'),
        );
      return plain(
        at < 0 ? [...list, ...items] : list.slice(0, at).concat(items, list.slice(at + 1)),
      );
    }
    case 'renameArr': {
      const names = new Map(
        mod.list('renames').map((pair) => [pair.text('rename'), pair.text('with')]),
      );
      return list.map((item) =>
        names.has(nameOf(item))
          ? { ...(item.value as object), name: names.get(nameOf(item)) }
          : item.value,
      );
    }
    case 'scalarAddHit':
    case 'scalarAddDc': {
      const tag = mode === 'scalarAddHit' ? /(\{@hit )([+-]?\d+)/g : /(\{@dc )(\d+)/g;
      const add = (_: string, start: string, n: string) =>
        start + (Number(n) + (mod.number('scalar') ?? 0));
      return rewrite(value, (text) => text.replace(tag, add));
    }
    default:
      return null;
  }
}

/**
 * Resolves `_copy` against the other records of the file. `_unapplied` lists what was not done,
 * and `_unsure` the fields that it would have changed.
 */
export function copyResolver(
  monsters: ForeignValue[],
  templates: ForeignValue[],
): (monster: ForeignValue) => ForeignValue {
  const originals = new Map(monsters.map((monster) => [keyOf(monster), monster]));
  const templatesByKey = new Map(templates.map((template) => [keyOf(template), template]));
  const done = new Map<ForeignValue, ForeignValue>();

  function resolve(monster: ForeignValue, depth: number): ForeignValue {
    const copy = monster.at('_copy');
    const known = copy.has() ? done.get(monster) : monster;
    if (known) return known;
    if (depth > mostCopies)
      throw new Refusal(`It is a copy of itself, or of more than ${mostCopies} copies.`);
    const original = originals.get(keyOf(copy));
    const whole = ['hp', 'ac', 'con', 'dex'].every((key) => monster.has(key));
    const label = `${copy.text('name')} (${copy.text('source')})`;
    if (!original && !whole)
      throw new Refusal(`It is a copy of ${label}, which is not in this file.`);

    const base = original ? resolve(original, depth + 1) : new ForeignValue({});
    const unapplied = new Set([
      ...base.texts('_unapplied'),
      ...(original ? [] : [`the original, ${label}`]),
    ]);
    const unsure = new Set(base.texts('_unsure').filter((field) => !monster.has(field)));
    const fields: Fields = new Map();
    const assign = (from: ForeignValue) =>
      from.entries().forEach(([key, { value }]) => fields.set(key, value));
    const modify = (mods: ForeignValue) => {
      for (const [key, list] of mods.entries())
        for (const mod of list.list().slice(0, 100))
          for (const field of key === '*' ? textFields : [key]) {
            const value = modified(fields.get(field), mod);
            if (value !== null) fields.set(field, value);
            else {
              unapplied.add(mod.text('mode'));
              unsure.add(field === '_' ? mod.text('prop').replace(/\..*/, '') : field);
            }
          }
    };

    assign(base);
    const applied = copy.list('_templates', '_trait').flatMap((wanted) => {
      const template = templatesByKey.get(keyOf(wanted));
      if (!template) unapplied.add(`the ${wanted.text('name')} template`);
      return template ?? [];
    });
    for (const template of applied) assign(template.at('apply._root'));
    assign(monster);
    modify(copy.at('_mod'));
    for (const template of applied) modify(template.at('apply._mod'));

    const resolved = new ForeignValue({
      ...Object.fromEntries(fields),
      _unapplied: [...unapplied],
      _unsure: [...unsure],
    });
    done.set(monster, resolved);
    return resolved;
  }
  return (monster) => resolve(monster, 0);
}
