import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { encodeBook } from '../../electron/library/books/book-file';
import { BookStore } from '../../electron/library/books/book-store';
import { statBlock } from '../engine/game';

const folder = mkdtempSync(join(tmpdir(), 'woundkeeper-'));
vi.stubEnv('WOUNDKEEPER_DATA_DIR', folder);
afterAll(() => rmSync(folder, { recursive: true }));

const monsters = ['Imp\nof two lines', 'Öger'].map((name, at) => ({
  id: `book.tob.${at}`,
  stats: statBlock(name),
}));
const book = (...names) =>
  encodeBook({ copy: { monsters: 2 }, monsters, spells: names.map((name) => ({ name })) });

test('a book is read back whole, and a damaged one counts as missing', async () => {
  await new BookStore(folder).save('tob', await book('Soup'));
  const { book: stored } = await new BookStore(folder).get('tob');
  expect(stored.listings.map(({ id }) => stored.stats(id))).toEqual(
    monsters.map(({ stats }) => stats),
  );
  expect(readdirSync(join(folder, 'books'))).toEqual(['tob.jsonl.gz']);

  const file = join(folder, 'books', 'tob.jsonl.gz');
  const whole = readFileSync(file);
  for (const bytes of [whole.subarray(0, -9), whole.with(90, whole[90] ^ 1), '']) {
    writeFileSync(file, bytes);
    expect(await new BookStore(folder).get('tob')).toEqual({ damaged: true });
  }
  expect(await new BookStore(folder).get('tob2')).toEqual({});
});

test('a spell comes from the campaign’s edition and books, or else from SRD 5.1', async () => {
  await new BookStore(folder).save('srd-2024', await book('Fireball', 'Soup'));
  const { glossaryFor } = await import('../../electron/library/spells');
  const found = async (name, choice) =>
    (await glossaryFor(choice)).spells.find((each) => each.name === name)?.source;
  expect(await found('Fireball', { edition: '2024' })).toBe('SRD 5.2');
  expect(await found('Shield', { edition: '2024' })).toBe('SRD 5.1');
  expect(await found('Fireball', { edition: '2024', books: [] })).toBe('SRD 5.1');
  expect(await found('Fireball', { edition: '2014' })).toBe('SRD 5.1');
  expect(await found('Soup', { edition: '2014' })).toBe('SRD 5.2');
  expect(await found('Soup', { edition: '2014', books: ['srd-2014'] })).toBeUndefined();

  const { spells } = await glossaryFor({ edition: '2024' });
  expect(spells.filter(({ name }) => name === 'Fireball')).toMatchObject([{ source: 'SRD 5.2' }]);
});

test('the glossary words each condition as the campaign’s edition does', async () => {
  const { glossaryFor } = await import('../../electron/library/spells');
  const [old, revised] = await Promise.all(
    ['2014', '2024'].map(async (edition) => {
      const { conditions } = await glossaryFor({ edition });
      return Object.fromEntries(conditions.map(({ name, text }) => [name, text]));
    }),
  );
  expect(Object.keys(revised)).toEqual(Object.keys(old));
  expect(old.Exhaustion).toContain('Speed halved');
  expect(revised.Exhaustion).toContain('Level 2: −4 on d20 rolls, −10 ft speed.');
  expect(old.Stunned).toMatch(/can.t move/);
  expect(revised.Stunned).toContain('but can move');
});
