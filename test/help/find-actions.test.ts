import { expect, test } from 'vitest';
import { findActions } from '../../renderer/help/palette/find-actions';

const actions = [
  { label: 'Open or close the players’ window', group: 'General' },
  { label: 'Take a long rest', group: 'Party' },
  { label: 'Restore a backup', group: 'Campaign' },
  { label: 'Next turn', group: 'Play' },
  { label: 'End the fight', group: 'Encounter' },
  { label: 'Undo', detail: '7 damage to Ash', group: 'General' },
  { label: 'Heal', words: 'potion', group: 'Play' },
  { label: 'Add an injury', group: 'Party' },
];

test.each([
  ['', [], [0, 1, 2, 3, 4, 5, 6, 7]],
  ['rest', [1, 2], []],
  ['rest long', [1], []],
  ["PLAYERS' win", [0], []],
  ['the tv', [0], []],
  ['party sleep', [1], []],
  ['potions', [6], []],
  ['new wounds', [7], []],
  ['injuries', [7], []],
  ['end turn', [3], []],
  ['stop combat', [4], []],
  ['damage', [], []],
  ['fight', [], [4]],
  ['un', [], [5]],
  ['undo', [5], []],
  ['end', [], [4, 3]],
  ['bckup', [], [2]],
  ['campaign', [], [2]],
  ['constructor (', [], []],
])('“%s”', (query, near, guesses) => {
  const at = (found) => found.map((action) => actions.indexOf(action));
  expect(Object.values(findActions(actions, query)).map(at)).toEqual([near, guesses]);
});
