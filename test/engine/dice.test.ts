import { expect, test } from 'vitest';
import { averageOf, formulaFault, rollFormula } from '@shared/dice';

test.each([
  ['7', [], 7],
  ['2d6 + 3', [4, 5], 12],
  ['D20 − 1d4', [15, 2], 13],
  ['-2', [], -2],
  ['d%', [73], 73],
  ['4d6kh3', [1, 6, 4, 4], 14],
  ['2d20kl', [17, 3], 3],
  ['2d20k+1', [17, 3], 18],
])('%s with %j is %i', (text, faces, total) => {
  const left = [...faces];
  expect([rollFormula(text, () => left.shift()).total, left]).toEqual([total, []]);
});

test('a critical hit rolls every die twice and adds the bonus once', () => {
  expect(rollFormula('1d8+1d6+3', (sides) => sides, true)).toEqual({
    total: 31,
    text: '1d8+1d6+3 (8, 6, 8, 6)',
  });
});

test.each([
  ['2d6+2', 9],
  ['1d4', 2],
  ['19d12+133', 256],
])('%s averages %i', (text, average) => expect(averageOf(text)).toBe(average));

test.each([
  [' ', 'Type some dice'],
  ['2d', 'is not a roll'],
  ['2d6+', 'is not a roll'],
  ['1 2', 'is not a roll'],
  ['1.5', 'is not a roll'],
  ['d0', 'from 1 to 1000 sides'],
  ['600d6+600d6', 'at most 1000 dice'],
])('“%s” is refused', (text, message) => expect(formulaFault(text)).toContain(message));
