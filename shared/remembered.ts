/** Works each answer out once. Only for objects that are never edited in place, such as stat blocks. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value) {
  const known = new WeakMap<Key, Value>();
  return (key: Key): Value => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = work(key)));
    return value;
  };
}
