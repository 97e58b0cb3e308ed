import { expect, test } from 'vitest';
import { difficultyOf } from '@shared/rules/encounter/difficulty';
import { sheetData } from '../../electron/print/sheet-data';
import { Game } from './game';

function encounter(edition, characters, level, foes, cr) {
  return new Game({ edition })
    .add('Hero', { hitDice: [{ count: level, die: 8 }] }, { count: characters })
    .add('Foe', { kind: 'monster', cr }, { count: foes });
}
const rated = ({ campaign }) => difficultyOf(Object.values(campaign.creatures), campaign.rules);

test.each([
  // edition, characters, their level, foes, their CR
  ['2014', 4, 3, 6, 0.5, 'Hard difficulty · 600 XP'],
  ['2014', 4, 3, 7, 0.5, 'Deadly difficulty · 700 XP'],
  ['2024', 4, 3, 7, 0.5, 'Moderate difficulty · 700 XP'],
  ['2014', 4, 1, 1, 0.25, 'Trivial difficulty · 50 XP'],
  ['2014', 4, 1, 1, 1, 'Medium difficulty · 200 XP'],
  ['2014', 2, 1, 1, 0.5, 'Hard difficulty · 100 XP'],
  ['2014', 6, 1, 1, 1, 'Trivial difficulty · 200 XP'],
  ['2024', 4, 1, 1, 1, 'Low difficulty · 200 XP'],
  ['2024', 4, 1, 1, 2, 'Beyond high difficulty · 450 XP'],
])('%s: %i characters of level %i against %i of CR %f', (...row) => {
  expect(rated(encounter(...row)).text).toBe(row.at(-1));
});

test('the working shows the multiplier, and paper shows the rating', () => {
  const game = encounter('2014', 2, 20, 15, 1);
  expect(rated(game).working).toBe(
    'Counts as 15,000 XP (× 5). The party’s XP thresholds: easy 5,600, medium 11,400, hard 17,000, deadly 25,400',
  );
  const order = { sheet: 'encounter', paper: 'A4', encounterId: game.encounter.id };
  expect(sheetData(order, game.campaign).difficulty).toBe('Medium difficulty · 3,000 XP');
});
