import { books, builtInBook } from '@shared/tables/books';
import { encodeBook } from '../../electron/library/books/book-file';
import { BookStore } from '../../electron/library/books/book-store';
import { inTurns, withApps } from './driver';
import { homebrew } from './seed';

/** The first two letters of a name, which are the keys that have the most to sift. */
const queries = 'go dr wo sk gi tr sp el be ma va hy or ba li'.split(' ');

export const firstFound = '[role=listbox] [role=option]';
const count = '.finder [role=status]';

const narrowed = ({ count, before }, { text }) => text(count) !== before;

/** Puts every book into a data folder, each with as many monsters as the real one. */
async function withEveryBook(folder) {
  const wanted = books.filter((book) => book !== builtInBook);
  const blocks = homebrew(wanted.reduce((sum, { monsters }) => sum + monsters, 0));
  for (const { key, title, monsters: count } of wanted) {
    const monsters = blocks
      .splice(0, count)
      .map((stats, at) => ({ id: `book.${key}.${at}`, stats: { ...stats, source: title } }));
    const bytes = await encodeBook({
      copy: { monsters: count, skipped: [] },
      monsters,
      spells: [],
    });
    await new BookStore(folder).save(key, bytes);
  }
  return folder;
}

export const search = async ({ seed, record }) =>
  withApps(
    {
      '322 monsters': seed({}),
      '3,000 monsters': seed({ monsters: 3000 }),
      'every book': await withEveryBook(seed({})),
    },
    async (apps) => {
      await inTurns(apps, 1, (app) =>
        app.time('control+3', (row, { text }) => text(row), firstFound),
      );
      await inTurns(apps, queries.length, async (app, size, round) => {
        const query = queries[round % queries.length];
        for (const key of query) {
          const before = await app.text(count);
          record('Search key', size, await app.time(key, narrowed, { count, before }));
        }
        const found = await app.text(firstFound);
        if (!found.toLowerCase().includes(query)) throw new Error(`${query} found ${found}`);
        await app.press('control+a');
        await app.press('Backspace');
      });
    },
  );
