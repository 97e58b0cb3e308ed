import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readAilment, readFreeWound } from '@shared/prose/ailments';
import { Refusal } from '@shared/refusal';
import { rangeText } from '@shared/rules/injuries/table-odds';
import { InjuryTable } from '@shared/schema/injury-table';
import { readInjuryTable } from '../../electron/transfer/formats/injury-table/read';

const sample = (name) => readFileSync(`${import.meta.dirname}/${name}`, 'utf8');
const outline = ({ rows }) =>
  rows.map((row) => [
    rangeText(row),
    row.ailment.name,
    row.ailment.part,
    row.harmless ?? row.ailment.cures,
  ]);

test('a page of a book, with figures at the starts of its lines', () => {
  const { table, remarks } = readInjuryTable(sample('mishaps.txt'));
  expect([table.name, table.dice, remarks]).toEqual(['Battlefield Mishaps', 'd20', []]);
  expect(outline(table)).toEqual([
    ['1', 'Ruined Eye', 'eye', { spells: ['Regenerate'] }],
    ['2–3', 'Turned Ankle', 'leg', { magic: true }],
    ['4–7', 'Rattled Skull', 'head', { wait: { count: 2, unit: 'longRest' } }],
    ['8–12', 'Torn Shoulder', 'arm', { medicine: 14 }],
    ['13–16', 'Bruised Ribs', 'torso', { wait: { count: 5, unit: 'day' } }],
    ['17–19', 'Notched Ear', 'head', {}],
    ['20', 'No injury', 'body', true],
  ]);
  expect(table.rows[1].ailment.text).toContain('reduced by 10 feet.');
});

test('a CSV with cures and places', () => {
  const { table, remarks } = readInjuryTable(sample('mishaps.csv'));
  expect([table.dice, remarks]).toEqual(['d12', []]);
  expect(outline(table)).toEqual([
    ['1', 'Shattered Knee', 'leg', { spellLevel: 5 }],
    ['2–4', 'Deep Gash', 'arm', { medicine: 13, town: true }],
    ['5–8', 'Façade Cracked', 'head', { wait: { count: 3, unit: 'longRest' } }],
    ['9–11', 'Old Scar', 'body', {}],
    ['12', 'No injury', 'body', true],
  ]);
});

test.each([
  [
    'a web page',
    'd4\tResult\n1-2\tCut. It bleeds, badly.\n3\tBump. It\nthrobs.\n4\tBurn. It stings.',
  ],
  [
    'a cell on each line',
    'd4\nInjury\nEffect\n1–2\nCut\nIt bleeds, badly.\n3\nBump\nIt throbs.\n4\nBurn\nIt stings.',
  ],
  [
    'Markdown',
    '| d4 | Injury |\n|:-:|---|\n| 1–2 | **Cut.** It bleeds, badly. |\n| 3 | *Bump.* It throbs. |\n| 4 | Burn. It stings. |',
  ],
  ['a list', '1 or 2) Cut: It bleeds, badly.\n3) Bump - It throbs.\n4. Burn—It stings.'],
  [
    'from and to',
    'Name;Min;Max;Description\nCut;1;2;It bleeds, badly.\nBump;3;3;It throbs.\nBurn;4;4;It stings.',
  ],
  [
    'open ends, highest first',
    'Roll 1d4,Name,Effect\n4+,Burn,It stings.\n3,Bump,It throbs.\n2 or less,Cut,It bleeds, badly.',
  ],
  [
    'two halves',
    'd4\tInjury\td4\tInjury\n1-2\tCut. It bleeds, badly.\t4\tBurn. It stings.\n3\tBump. It throbs.\t\t',
  ],
  [
    'a page number',
    'd4 Injury\n1-2 Cut. It bleeds,\n47\nCHAPTER 9 | WOUNDS\nbadly.\n3 Bump. It throbs.\n4 Burn. It stings.\n48 Chapter 9',
  ],
  [
    'two halves from a PDF',
    'd4 Injury d4 Injury\n1-2 Cut. It bleeds, badly. 4 Burn. It stings.\n3 Bump. It throbs.',
  ],
  ['one line', 'd4 Injury 1-2 Cut. It bleeds, badly. 3 Bump. It throbs. 4 Burn. It stings.'],
  ['no headings', '01-02,Cut,"It bleeds, badly."\n03,Bump,It throbs.\n04,Burn,It stings.'],
])('%s', (_, text) => {
  const { dice, rows } = readInjuryTable(text).table;
  expect([
    dice,
    ...rows.map((row) => `${rangeText(row)}|${row.ailment.name}|${row.ailment.text}`),
  ]).toEqual(['d4', '1–2|Cut|It bleeds, badly.', '3|Bump|It throbs.', '4|Burn|It stings.']);
});

test.each([
  ['01–50 Cut\n51–00 Burn', 'd100'],
  ['2–6 Cut\n7–12 Burn', '2d6'],
  ['3-10 Cut\n11-18 Burn', '3d6'],
  ['Cut\nBurn\nBump\nGraze', 'd4'],
])('the dice of %j are guessed, and the DM is told', (text, dice) => {
  const { table, remarks } = readInjuryTable(text);
  expect([table.dice, remarks.at(-1)]).toEqual([dice, expect.stringContaining(dice)]);
});

test.each([
  ['Just some words.', 'No table was found'],
  ['d6,Injury\n1,Cut\n02-Mar,Burn\n4,Bump', 'row 3 is “02-Mar”'],
  ['d6,Injury\n1,Cut\n2,Burn\n3,"Bump', 'never closed'],
])('%j is refused with its cause', (text, words) => {
  expect(() => readInjuryTable(text)).toThrow(words);
});

test.each([
  'Make a save every day. It heals after ten successes.',
  'It heals in 1d4 + 1 weeks.',
  'You die in 1d4 rounds unless healed.',
  'It ends when someone spends 10 minutes on it.',
  'You lose an ear and are stunned for 1 round.',
  'You cannot be cured by magical healing.',
  'You regain half the hit points from a long rest.',
])('no ending is guessed from “%s”', (text) => {
  expect(readAilment('Cut', text).cures).toEqual({});
});

test.each([
  ['It heals in 1d4 days.', { wait: { count: 2, dice: '1d4', unit: 'day' } }],
  ['It mends after 2d4 + 1 long rests.', { wait: { count: 6, dice: '2d4+1', unit: 'longRest' } }],
  ['You are deafened for 1d6 hours.', { briefWait: { count: 3, dice: '1d6', unit: 'hour' } }],
  ['Your ears ring. It fades after ten minutes.', { briefWait: { count: 10, unit: 'minute' } }],
  ['You cannot speak. This lasts 3 rounds.', { briefWait: { count: 3, unit: 'round' } }],
])('“%s” ends with time', (text, cures) => {
  expect(readAilment('Cut', text).cures).toEqual(cures);
});

test('a row ends as its words say, or as the row that it points to', () => {
  const lines = [
    'd6 Injury',
    '1 Torn Gut. It heals after a month of rest.',
    '2 Cracked Ribs. This has the same effect as Torn Gut, but the DC is',
    '10.',
    '3 Limp (until a long rest)',
    '4 Cut. Cure wounds closes it.',
    '5-6 Burn. It fades in 999 years.',
  ];
  const month = { wait: { count: 30, unit: 'downtimeDay' } };
  expect(outline(readInjuryTable(lines.join('\n')).table)).toEqual([
    ['1', 'Torn Gut', 'body', month],
    ['2', 'Cracked Ribs', 'torso', month],
    ['3', 'Limp', 'leg', { wait: { count: 1, unit: 'longRest' } }],
    ['4', 'Cut', 'body', { spells: ['Cure Wounds'] }],
    ['5–6', 'Burn', 'body', { wait: { count: 9999, unit: 'day' } }],
  ]);
});

test.each([
  ['Black eye, 3 days', 'Black eye', 3],
  ['Black eye - for a week', 'Black eye', 7],
  ['Broken nose for a month', 'Broken nose', 30],
  ['Broken nose (2 weeks)', 'Broken nose', 14],
  ['Bad knee, 1d4 days', 'Bad knee', 2],
  ['Bad knee, 2-3 days', 'Bad knee', undefined],
])('the free-form wound “%s”', (typed, name, days) => {
  const wound = readFreeWound(typed);
  expect([wound.name, wound.cures.wait?.count]).toEqual([name, days]);
});

test('whatever is pasted is refused, or makes a table that can be saved', () => {
  const piece = fc.constantFrom(
    '1',
    '2-5',
    '00',
    '9999',
    '-3',
    '7+',
    '<2',
    'd6',
    '0d0',
    '\n',
    '\n',
    '\t',
    ',',
    '|',
    '"',
    ' ',
    '. ',
    'Cut',
    'Worse',
    'Cure',
    'until 0 days',
    'x'.repeat(2500),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      try {
        v.parse(InjuryTable, readInjuryTable(pieces.join('')).table);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: 1, numRuns: 1500 },
  );
});
