import { expect, test } from 'vitest';
import { applyPatches, diff, inverseOf } from '@shared/patch';
import { frozen } from '../engine/game';

const stored = (value) => JSON.parse(JSON.stringify(value));

test.each([
  ['a value', { a: { b: 1, c: 2 } }, { a: { b: 0, c: 2 } }, ['a.b']],
  ['a new key and a lost one', { a: 1 }, { b: { c: 1 } }, ['b', 'a']],
  ['null and an object', { a: null, b: { c: 1 } }, { a: { c: 1 }, b: null }, ['a', 'b']],
  ['an array, whole', { a: [1, 2] }, { a: [1, 3] }, ['a']],
  ['a key set to undefined', { a: 1 }, { a: undefined }, ['a']],
  ['an equal copy', { a: [{ b: 1 }] }, { a: [{ b: 1, c: undefined }] }, []],
])('%s goes there and back through JSON', (_, from, to, paths) => {
  const patches = stored(diff(frozen(from), frozen(to)));
  expect(patches.map(({ path }) => path.join('.'))).toEqual(paths);
  expect(applyPatches(from, patches)).toEqual(to);
  expect(applyPatches(to, stored(inverseOf(from, patches)))).toEqual(from);
});

test('what did not change keeps its identity', () => {
  const from = frozen({ a: { hp: 1 }, b: { hp: 2 } });
  expect(applyPatches(from, [{ path: ['a', 'hp'], value: 0 }]).b).toBe(from.b);
});

test('a patch inside an earlier patch’s value leaves that value alone', () => {
  const patches = frozen([
    { path: ['a'], value: { hp: 1 } },
    { path: ['a', 'hp'], value: 2 },
  ]);
  expect(applyPatches({}, patches)).toEqual({ a: { hp: 2 } });
});
