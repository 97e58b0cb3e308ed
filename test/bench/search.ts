import { inTurns, withApps } from './driver';

/** The first two letters of a name, which are the keys that have the most to sift. */
const queries = 'go dr wo sk gi tr sp el be ma va hy or ba li'.split(' ');

export const firstFound = '[role=listbox] [role=option]';
const count = '.finder [role=status]';

const narrowed = ({ count, before }, { text }) => text(count) !== before;

export const search = ({ seed, record }) =>
  withApps(
    { '322 monsters': seed({}), '3,000 monsters': seed({ monsters: 3000 }) },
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
