import { expect, test } from 'vitest';
import { putTogether, takenApart } from '../../electron/transfer/parts';

test('a large import crosses in small parts, and arrives as it was, in order', () => {
  const list = (length) => Array.from({ length }, (_, n) => ({ n }));
  const creatures = Object.fromEntries(list(250).map((each) => [`c${250 - each.n}`, each]));
  const read = {
    whole: { campaign: { name: 'Big', creatures, report: null }, log: list(1001) },
    library: list(3),
    stated: new Map([['imp', { size: true }]]),
  };
  const { outline, parts } = structuredClone(takenApart(read));
  expect(outline.whole).toEqual({
    campaign: { name: 'Big', creatures: {}, report: null },
    log: [],
  });
  expect(Math.max(...parts.map(({ members }) => members.length))).toBe(100);
  const arrived = putTogether(outline, parts);
  expect(arrived).toEqual(read);
  expect(JSON.stringify(arrived)).toBe(JSON.stringify(read));
});
