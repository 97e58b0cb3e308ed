import { parseJson } from '../common/file';
import { ForeignValue, joined } from '../common/foreign-value';
import { changed, changesOf, isEnchantment, isLasting, modeOf, pathOf, systemOf } from './effects';

/** A copy of a record with one value set. */
const withValue = (
  record: ForeignValue,
  [key = '', ...deeper]: string[],
  value: unknown,
): object => ({
  ...(record.isRecord() ? (record.value as object) : {}),
  [key]: deeper.length ? withValue(record.at(key), deeper, value) : value,
});

/** A change holds any list or record as JSON. */
function valueOf(change: ForeignValue): ForeignValue {
  const text = change.text('value');
  if (!/^(?:\[[[{"]|\{")/.test(text)) return change.at('value');
  return new ForeignValue(parseJson(text));
}

function result(old: ForeignValue, change: ForeignValue): unknown {
  const by = valueOf(change);
  const mode = modeOf(change);
  const figure = by.number();
  if (figure !== undefined && (!old.has() || old.number() !== undefined))
    return changed(old.number(), mode, figure);
  if (mode !== 'add') return by.text().replace('{}', () => old.text()) || by.value;
  if (old.isList() || !by.text()) return [...old.list(), ...by.list()].map(({ value }) => value);
  return joined([old.text(), by.text()], pathOf(change) === 'name' ? ' ' : ' + ');
}

/** An item as its enchantments leave it, such as a +1 shield. */
export function enchanted(item: ForeignValue): ForeignValue {
  if (!['weapon', 'equipment'].includes(item.text('type'))) return item;
  // An item that can enchant others holds the effects that it would give.
  const offered = systemOf(item)
    .values('activities')
    .flatMap((activity) => activity.list('effects').map((effect) => effect.text('_id')));
  return item
    .list('effects')
    .filter((effect) => isEnchantment(effect) && isLasting(effect))
    .filter((effect) => !offered.includes(effect.text('_id') || '?'))
    .flatMap(changesOf)
    .reduce((now, change) => {
      const path = change.text('key').slice(0, 200);
      return new ForeignValue(withValue(now, path.split('.'), result(now.at(path), change)));
    }, item);
}
