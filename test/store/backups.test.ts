import { copyFileSync, existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { backupName, backupsIn } from '../../electron/backups/files';
import { readBackup } from '../../electron/backups/read';
import { contentsOf, missingStatBlocks, restoreCampaign } from '../../electron/backups/restore';
import { takeBackup } from '../../electron/backups/take';
import { thin } from '../../electron/backups/thin';
import { closing, databaseFile, openDatabase, openReadOnly } from '../../electron/store/database';
import { backupsFolder } from '../../electron/store/files';
import { LibraryStore, newEntry } from '../../electron/store/library';
import { holdingsOf } from '../../electron/store/verify';
import { statBlock } from '../engine/game';
import { Data, scratchFolder, scribbleOn } from './data';

test('a campaign is restored as a copy with its log, and the others are left alone', () => {
  const data = new Data();
  const then = data.read(data.fen);
  closing(openReadOnly(data.file), (db) => takeBackup(db, 'fight'));
  data.play(data.fen);
  data.play(data.moor);
  const now = [data.read(data.fen), data.read(data.moor)];
  const copy = restoreCampaign(data.db, data.backups[0].path, data.fen);
  expect(data.read(copy)).toEqual({
    ...then,
    campaign: { ...then.campaign, name: 'Fen (restored)' },
  });
  expect([data.read(data.fen), data.read(data.moor)]).toEqual(now);
  expect(readdirSync(backupsFolder(data.file))).toHaveLength(1);
});

test('only the stat blocks that are gone are offered back', () => {
  const data = new Data();
  const library = new LibraryStore(data.db);
  const [gone, edited] = ['Hag', 'Eel'].map((name) => newEntry(statBlock(name)));
  library.saveAll([gone, edited]);
  takeBackup(data.db, 'manual');
  library.removeAll([gone.id]);
  library.saveAll([{ ...edited, stats: statBlock('Giant eel') }]);
  expect(contentsOf(data.db, data.backups[0].path).missingStatBlocks).toBe(1);
  expect(missingStatBlocks(data.db, data.backups[0].path)).toEqual([gone]);
});

test('nothing is made of an empty or unchanged store, unless the last backup has rotted', () => {
  const empty = openDatabase(databaseFile(scratchFolder()));
  expect(closing(empty, (db) => takeBackup(db, 'quit')).made).toBe(false);
  const data = new Data();
  expect(takeBackup(data.db, 'quit').made).toBe(true);
  data.reopen();
  expect(takeBackup(data.db, 'quit').made).toBe(false);
  expect(closing(openReadOnly(data.file), (db) => takeBackup(db, 'fight')).made).toBe(false);
  scribbleOn(data.backups[0].path, 0, 100);
  expect(() => contentsOf(data.db, data.backups[0].path)).toThrow('That backup is damaged');
  expect(takeBackup(data.db, 'manual').made).toBe(true);
});

test('damaged data never becomes a backup', () => {
  const data = new Data();
  data.db.exec(`UPDATE records SET json = '481' WHERE field = 'clock'`);
  expect(() => takeBackup(data.db, 'fight')).toThrow('damaged');
  expect(readdirSync(backupsFolder(data.file))).toEqual([]);
});

test('a missing second folder is reported and not made, and catches up when it is back', () => {
  const data = new Data();
  const [stick, away] = [scratchFolder(), join(data.folder, 'away')];
  writeFileSync(join(stick, 'notes.txt'), 'mine');
  renameSync(stick, away);
  expect(takeBackup(data.db, 'fight', stick)).toEqual({
    made: true,
    copyFault: expect.stringContaining(`${stick}, is missing`),
  });
  expect(existsSync(stick)).toBe(false);
  renameSync(away, stick);
  expect(takeBackup(data.db, 'quit', stick)).toEqual({ made: false, copyFault: null });
  expect(readdirSync(stick).sort()).toEqual(['notes.txt', data.backups[0].name]);
});

/** Two backups a day for the first 200 days of 2030, each a copy of `sourceOn(day)`. */
function thinnedYear(sourceOn, databaseBytes = 1e9) {
  const folder = scratchFolder();
  for (let day = 1; day <= 200; day++)
    for (const hour of [12, 20]) {
      const name = backupName(new Date(2030, 0, day, hour).getTime(), 'fight', day * 24 + hour);
      copyFileSync(sourceOn(day), join(folder, name));
    }
  const [{ path }] = backupsIn(folder);
  thin(folder, { path, holdings: readBackup(path, holdingsOf), databaseBytes });
  return backupsIn(folder)
    .map(({ at }) => new Date(at))
    .map(
      (date) => `${date.getMonth() + 1}/${date.getDate()}${date.getHours() < 20 ? ' noon' : ''}`,
    );
}

const schedule = [
  ...[19, 18, 17, 16, 15].flatMap((day) => [`7/${day}`, `7/${day} noon`]),
  ...['7/14', '7/13', '7/7', '6/30', '6/23', '6/16', '6/9', '6/2'],
  ...['5/31', '4/30', '3/31', '2/28', '1/31'],
];

test('backups thin to the last ten, then daily, weekly and monthly', () => {
  const data = new Data();
  takeBackup(data.db, 'fight');
  const [{ path }] = data.backups;
  expect(thinnedYear(() => path)).toEqual(schedule);
});

test.each([
  [
    'a campaign',
    (db) => db.exec('PRAGMA foreign_keys = OFF; DELETE FROM campaigns WHERE rowid = 1'),
  ],
  ['the library', (db) => db.exec('DELETE FROM library')],
])('the last backup from before %s was lost outlives the schedule', (_, lose) => {
  const data = new Data();
  new LibraryStore(data.db).saveAll([newEntry(statBlock('Hag'))]);
  const [full, emptier] = ['full', 'emptier'].map((name) => join(data.folder, name));
  writeFileSync(full, gzipSync(data.db.serialize()));
  lose(data.db);
  writeFileSync(emptier, gzipSync(data.db.serialize()));
  expect(thinnedYear((day) => (day <= 10 ? full : emptier))).toEqual([...schedule, '1/10']);
});

test('backups that would take five times the database thin further, from the latest to the oldest', () => {
  const data = new Data();
  // Stored without compression, and padded, so that each takes 3 MB.
  const path = join(data.folder, 'large');
  writeFileSync(path, gzipSync(Buffer.concat([data.db.serialize()], 3e6), { level: 0 }));
  const folder = scratchFolder();
  for (let day = 1; day <= 20; day++)
    copyFileSync(path, join(folder, backupName(new Date(2030, 0, day).getTime(), 'quit', day)));
  const [latest] = backupsIn(folder);
  thin(folder, { path: latest.path, holdings: holdingsOf(data.db), databaseBytes: 5e6 });
  const days = backupsIn(folder).map(({ number }) => number);
  expect(days).toHaveLength(7);
  expect([...days.slice(0, 3), days.at(-1)]).toEqual([20, 19, 18, 6]);
});

test('the latest backup is the last one made, whatever the clock said', () => {
  const data = new Data();
  vi.setSystemTime(Date.now() + 365 * 86_400_000);
  takeBackup(data.db, 'fight');
  vi.useRealTimers();
  data.play(data.fen);
  takeBackup(data.db, 'quit');
  expect(data.backups.map(({ reason }) => reason)).toEqual(['quit', 'fight']);
  expect(takeBackup(data.db, 'manual').made).toBe(false);
});

test('what a killed backup left behind is cleared', () => {
  const data = new Data();
  takeBackup(data.db, 'fight');
  rmSync(data.backups[0].path);
  writeFileSync(join(backupsFolder(data.file), '.woundkeeper-draft-1000-7'), 'half');
  takeBackup(data.db, 'fight');
  expect(readdirSync(backupsFolder(data.file))).toEqual([data.backups[0].name]);
});
