import { expect, test } from 'vitest';
import { spellKey } from '@shared/words';
import { bestiary } from '../../electron/library/bestiary';
import { glossary } from '../../electron/library/glossary';
import { fits } from '../../renderer/library/browse/filters';
import { NameIndex } from '../../renderer/library/browse/name-index';
import { piecesOf } from '../../renderer/library/stat-block/terms';

const listings = [...bestiary].map(([id, stats]) => ({ id, ...stats }));
const index = new NameIndex([...listings, { name: 'Écorcheur' }, { name: 'Гоблин' }]);
const names = (...args) => index.search(...args).map(({ name }) => name);

test.each([
  ['gob', 'Goblin'],
  ['GOB ', 'Goblin'],
  ['kob', 'Kobold'],
  ['wolf', 'Wolf'],
  ['red ad', 'Adult Red Dragon'],
  ['yrd', 'Young Red Dragon'],
  ['golbin', 'Goblin'],
  ['skelton', 'Skeleton'],
  ['gbln', 'Goblin'],
  ['will o wisp', "Will-o'-Wisp"],
  ['orcs', 'Orc'],
  ['wolves', 'Wolf'],
  ['dire wolves', 'Dire Wolf'],
  ['harpies', 'Harpy'],
  ['liches', 'Lich'],
  ['zombies', 'Zombie'],
  ['swarms of rats', 'Swarm of Rats'],
  ['ecor', 'Écorcheur'],
  ['гоб', 'Гоблин'],
])('“%s” finds %s first', (query, name) => expect(names(query, 8)[0]).toBe(name));

test('a match inside a word follows those at its start', () =>
  expect(names('goblin')).toEqual(['Goblin', 'Hobgoblin']));

test('every monster is the first result for its own name', () => {
  for (const { name } of listings) expect(names(name, 1)).toEqual([name]);
});

test.each(['zzzz', '(', '.*', '\\'])('“%s” finds nothing', (query) =>
  expect(names(query)).toEqual([]),
);

test('filters apply before the limit', () => {
  const filters = { minCr: 21, maxCr: 21, type: 'undead', source: 'SRD 5.1' };
  const found = new NameIndex(listings).search('', 1, (listing) => fits(listing, filters));
  expect(found.map(({ name }) => name)).toEqual(['Lich']);
});

const spells = new Set(glossary.spells.map(({ name }) => spellKey(name)));
const terms = (line, inList) =>
  piecesOf(line, (name) => spells.has(spellKey(name)), inList)
    .filter(({ kind }) => kind === 'spell' || kind === 'condition')
    .map(({ text }) => text);

test.each([
  [
    '1st level (4 slots): shield, shield of faith, mage armor*',
    true,
    ['shield', 'shield of faith', 'mage armor'],
  ],
  ['It can fly in dim light, and is knocked prone.', false, ['prone']],
  [
    'It casts fly. Only a wish spell or greater restoration ends it.',
    false,
    ['fly', 'wish', 'greater restoration'],
  ],
])('terms in “%s”', (line, inList, expected) => expect(terms(line, inList)).toEqual(expected));

test('cutting a line into terms loses none of it', () => {
  for (const { text } of listings.flatMap(({ features }) => features))
    expect(
      piecesOf(text, (name) => spells.has(name), true)
        .map((p) => p.text)
        .join(''),
    ).toBe(text);
});
