import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LibraryStore } from '../../electron/store/library';
import { checkpointingLater, packAhead } from '../../electron/transfer/import/long-write';
import { statBlock } from '../engine/game';
import { Computer } from './computer';

const blocks = Array.from({ length: 3000 }, (_, n) =>
  statBlock(`Imp ${n}`, { notes: 'x'.repeat(1500) }),
);

test('a large import gives way before and after its one transaction', async () => {
  const computer = new Computer();
  let gaveWay = false;
  setImmediate(() => (gaveWay = true));
  const entries = [...(await packAhead(blocks)).values()];
  expect(gaveWay).toBe(true);

  const size = () => statSync(computer.db.name).size;
  const before = size();
  checkpointingLater(computer.db, () => new LibraryStore(computer.db).savePacked(entries));
  expect(size()).toBe(before);
  expect(computer.library.map(({ name }) => name)).toEqual(blocks.map(({ name }) => name));
  await expect.poll(size, { timeout: 10_000 }).toBeGreaterThan(before);
  expect(computer.db.pragma('wal_autocheckpoint', { simple: true })).toBeGreaterThan(0);
});
