interface Findable {
  label: string;
  group: string;
}

const wordsIn = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|['’]/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

function hasInOrder(text: string, letters: string): boolean {
  let at = 0;
  return [...letters].every((letter) => (at = text.indexOf(letter, at) + 1) > 0);
}

/** Lower is better, and Infinity is no match. */
function misfit(typed: string, label: string[], group: string[]): number {
  const starts = (word: string) => word.startsWith(typed);
  if (label.some(starts)) return label.findIndex(starts) === 0 ? 0 : 1;
  const initials = label.map((word) => word[0]).join('');
  if (initials.startsWith(typed)) return 2;
  if (group.some(starts)) return 3;
  if (label.some((word) => word.includes(typed))) return 4;
  const loose = label.some(
    (word, at) => word[0] === typed[0] && hasInOrder(label.slice(at).join(''), typed),
  );
  return loose ? 8 : Infinity;
}

/** Best first. Words may come in any order, cut short or with letters left out. */
export function findActions<A extends Findable>(actions: A[], query: string): A[] {
  const typed = wordsIn(query);
  if (typed.length === 0) return actions;
  return actions
    .map((action) => {
      const [label, group] = [wordsIn(action.label), wordsIn(action.group)];
      return { action, rank: typed.reduce((sum, word) => sum + misfit(word, label, group), 0) };
    })
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank || a.action.label.length - b.action.label.length)
    .map(({ action }) => action);
}
