import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { repair } from '../../electron/backups/repair/repair';
import { listCampaigns } from '../../electron/store/campaigns';
import { closing, databaseFile, openDatabase, openReadOnly } from '../../electron/store/database';
import { formatVersion, NewerDatabase } from '../../electron/store/migrations';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { statBlock } from '../engine/game';
import { Data, scratchFolder } from './data';
import { snapshotOf } from '../open-campaign/snapshot';

test('every commit is flushed, and closing leaves one whole file', () => {
  const data = new Data();
  expect(data.db.pragma('synchronous', { simple: true })).toBe(2);
  data.db.close();
  expect(readdirSync(data.folder).sort()).toEqual([
    'woundkeeper.sqlite',
    'woundkeeper.sqlite.lock',
  ]);
});

test('a scribbled lock file does not bar the store', () => {
  const data = new Data();
  data.db.close();
  writeFileSync(`${data.file}.lock`, 'scribble'.repeat(200));
  data.reopen();
  expect(data.read(data.fen).campaign.name).toBe('Fen');
});

test('a full disk refuses the command by name and changes nothing, until there is room', () => {
  const data = new Data();
  const current = new OpenCampaign(data.db, data.fen);
  const before = { shown: snapshotOf(current), stored: data.read(data.fen) };
  const stats = statBlock('Sage', { notes: 'lore '.repeat(3000) });
  data.db.pragma('max_page_count = 1');
  expect(() => current.run({ type: 'addCreatures', stats })).toThrow('The disk is full');
  expect({ shown: snapshotOf(current), stored: data.read(data.fen) }).toEqual(before);
  data.db.pragma('max_page_count = 100000');
  current.run({ type: 'addCreatures', stats });
  expect(data.read(data.fen).campaign).toEqual(current.campaign);
  expect(current.campaign).not.toEqual(before.stored.campaign);
});

test('a database that another program has locked is not damaged', () => {
  const data = new Data();
  data.db.close();
  const other = new Sqlite(data.file);
  other.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
  expect(() => data.reopen()).toThrow(/locked.*Nothing is damaged/);
  expect(() => repair(data.file, null)).toThrow(/locked/);
  other.close();
  data.reopen();
  expect(readdirSync(data.folder)).not.toContain('damaged');
});

test.each([
  ['closed', ['']],
  ['crashed', ['', '-wal']],
])('a newer format that was %s is refused by name, and not a byte changes', (how, parts) => {
  const data = new Data();
  data.db.pragma(`user_version = ${formatVersion + 1}`);
  if (how === 'closed') data.db.close();
  const file = databaseFile(scratchFolder());
  for (const part of parts) copyFileSync(data.file + part, file + part);
  for (const open of [openDatabase, openReadOnly, (path) => repair(path, null)]) {
    expect(() => open(file)).toThrow(NewerDatabase);
    expect(() => open(file)).toThrow(`format ${formatVersion + 1}`);
  }
  for (const part of parts)
    expect(readFileSync(file + part).equals(readFileSync(data.file + part))).toBe(true);
});

test('a file that the app has only just made reads as no campaigns', () => {
  const file = databaseFile(scratchFolder());
  writeFileSync(file, '');
  expect(closing(openReadOnly(file), listCampaigns)).toEqual([]);
});
