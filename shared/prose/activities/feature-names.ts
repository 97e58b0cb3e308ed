// Finds where a text names other features: "its claws" for Claw, "hurls flame" for Hurl Flame.
import type { Feature } from '../../schema/stat-block';

export const bareName = (name: string): string => name.replace(/ ?\(.*/, '') || name;

const stem = (word: string) =>
  word
    .toLowerCase()
    .replace(/'s?$/, '')
    .replace(/ves$/, 'f')
    .replace(/(?<=..)(?:(?<=ch|sh|x)es|(?<!s)s)$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/(?<=...)v$/, 'f');
const word = /[\p{L}\d']+/gu;
const stemsOf = (text: string) => (text.replaceAll('’', "'").match(word) ?? []).map(stem);
const common = new Set(
  stemsOf(
    'attack melee ranged weapon spell with its the of and or a an one two three use form make only then',
  ),
);

/** Replaces each mention with `#` and the feature's index. `loosely` lets one word of a name do. */
export function markFeatures(text: string, features: Feature[], loosely: boolean): string {
  const names = features.map(({ name }) => stemsOf(bareName(name)));
  const words = [...text.matchAll(word)];
  const stems = words.map(([each]) => stem(each));
  const akin = (a: string, b: string) =>
    a === b ||
    (Math.min(a.length, b.length) >= 5 && (a.startsWith(b) || b.startsWith(a))) ||
    (a.length >= 4 && b.length > 7 && b.endsWith(a));
  let marked = '';
  let done = 0;
  let lastEnd = -1;
  let last = -1;
  for (let at = 0; at < words.length; at++) {
    const here = stems[at] ?? '';
    let [found, length] = [-1, 0];
    for (const [index, name] of names.entries()) {
      const fits = name.every((each, step) => each === stems[at + step])
        ? name.length
        : name.length === 1 && name[0] === stem(`${words[at]?.[0]}${words[at + 1]?.[0]}`)
          ? 2
          : 0;
      if (fits > length && !name.every((each) => common.has(each))) [found, length] = [index, fits];
    }
    if (found < 0 && loosely && !common.has(here)) {
      found = names.findIndex(
        (name, index) =>
          features[index]?.section === 'action' &&
          name.some((each) => !common.has(each) && (akin(here, each) || akin(each, here))),
      );
      length = 1;
    }
    if (found < 0) continue;
    const start = words[at]?.index ?? 0;
    const end = words[at + length - 1];
    // Two words in a row, as in "tail sting", name one feature: the later.
    if (lastEnd === at && text.slice(done, start).trim() === '' && (length === 1 || last === found))
      marked = marked.replace(/#\d+$/, '');
    marked += `${text.slice(done, start)}#${found}`;
    done = (end?.index ?? 0) + (end?.[0].length ?? 0);
    at += length - 1;
    [last, lastEnd] = [found, at + 1];
  }
  return marked + text.slice(done);
}
