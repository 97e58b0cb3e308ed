import { expect, test } from 'vitest';
import { findActions } from '../../renderer/help/find-actions';

const actions = [
  { label: 'Open or close the players’ window', group: 'General' },
  { label: 'Take a long rest', group: 'Party' },
  { label: 'Restore a backup', group: 'Campaign' },
  { label: 'Next turn', group: 'Fight' },
];

test.each([
  ['', [0, 1, 2, 3]],
  ['rest', [2, 1]],
  ['rest long', [1]],
  ["PLAYERS' win", [0]],
  ['nt', [3]],
  ['bckup', [2]],
  ['fight', [3]],
  ['zzz (', []],
])('“%s”', (query, found) => {
  expect(findActions(actions, query)).toEqual(found.map((index) => actions[index]));
});
