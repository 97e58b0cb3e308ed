/** Works each answer out once for each object, and keeps it for as long as that object lives. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value) {
  const known = new WeakMap<Key, Value>();
  // The same one is usually asked for many times running.
  let lastKey: Key | undefined;
  let last: Value | undefined;
  return (key: Key): Value => {
    if (key === lastKey) return last as Value;
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = work(key)));
    lastKey = key;
    return (last = value);
  };
}

/** The same for answers that come from text. It starts afresh once it holds about this much text. */
export function rememberedByText<Value extends object>(mostCharacters: number) {
  const known = new Map<string, Value>();
  let characters = 0;
  return (text: string, work: (text: string) => Value): Value => {
    const kept = known.get(text);
    if (kept) return kept;
    if (characters > mostCharacters) {
      known.clear();
      characters = 0;
    }
    const value = work(text);
    known.set(text, value);
    characters += text.length;
    return value;
  };
}
