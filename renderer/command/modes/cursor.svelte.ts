/** The place in a list that the arrows move, round and round. It starts again when `query` changes. */
export function cursorIn(length: () => number, query: () => string) {
  let at = $derived.by(() => (void query(), 0));
  return {
    get at() {
      return at;
    },
    set at(index) {
      at = index;
    },
    move: (by: number) => void (at = (at + by + length()) % (length() || 1)),
  };
}
