import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bestiary } from '../../electron/library/bestiary';
import { databaseFile, openDatabase } from '../../electron/store/database';
import { LibraryStore, newEntry } from '../../electron/store/library';

const [lich, troll] = [bestiary.get('srd.lich'), bestiary.get('srd.troll')];

function open() {
  const folder = mkdtempSync(join(tmpdir(), 'woundkeeper-'));
  const database = openDatabase(databaseFile(folder));
  onTestFinished(() => {
    database.close();
    rmSync(folder, { recursive: true });
  });
  return { database, store: new LibraryStore(database) };
}

test('saves, replaces and removes', () => {
  const { store } = open();
  const [first, second] = [lich, troll].map(newEntry);
  store.saveAll([first, second]);
  const renamed = { ...lich, name: `O'Mara"; --` };
  store.saveAll([{ id: first.id, stats: renamed }]);
  store.removeAll([second.id, 'own.unknown']);
  expect(store.get(first.id)).toEqual(renamed);
  expect(store.get(second.id)).toBeUndefined();
  expect(store.outlines()).toEqual([{ id: first.id, stats: { ...renamed, features: [] } }]);
});

test('a deleted stat block is out of sight, and comes back whole', () => {
  const { store } = open();
  const entry = newEntry(lich);
  store.saveAll([entry]);
  store.markDeleted(entry.id, true);
  expect([store.get(entry.id), store.outlines(), store.all()]).toEqual([undefined, [], []]);
  expect(store.deleted()).toEqual([{ id: entry.id, name: 'Lich', deletedAt: expect.any(Number) }]);
  store.markDeleted(entry.id, false);
  expect([store.all(), store.deleted()]).toEqual([[entry], []]);
});

test('a batch that fills the disk saves nothing', () => {
  const { database, store } = open();
  database.pragma(`max_page_count = ${database.pragma('page_count', { simple: true }) + 20}`);
  expect(() => store.saveAll(Array(200).fill(lich).map(newEntry))).toThrow('full');
  expect(store.outlines()).toEqual([]);
});
