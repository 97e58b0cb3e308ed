import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diagnose } from '../../electron/backups/diagnose';
import { backupsFolder } from '../../electron/backups/files';
import { repair } from '../../electron/backups/repair';
import { takeBackup } from '../../electron/backups/take';
import { verify } from '../../electron/backups/verify';
import { LibraryStore, newEntry } from '../../electron/store/library';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { statBlock } from '../engine/game';
import { Data, scratchFolder, scribbleOn } from './data';

/** Both campaigns have been played on since their backup. */
function playedOn(secondFolder = null) {
  const data = new Data();
  const both = () => [data.read(data.fen), data.read(data.moor)];
  takeBackup(data.db, 'fight', secondFolder);
  const then = both();
  data.play(data.fen);
  data.play(data.moor);
  const mend = () => {
    data.db.close();
    const repaired = repair(data.file, secondFolder);
    data.reopen();
    verify(data.db);
    return repaired;
  };
  return { data, then, now: both(), both, mend };
}

test.each([
  ['overwritten', (file) => scribbleOn(file, 0, 4096)],
  ['cut short', (file) => truncateSync(file, 6000)],
  ['stripped of its version', (file) => writeFileSync(file, readFileSync(file).fill(0, 60, 64))],
  ['emptied', (file) => truncateSync(file)],
])('a database that was %s is set aside unchanged, and the backup takes its place', (_, harm) => {
  const { data, then, both, mend } = playedOn();
  data.db.close();
  harm(data.file);
  const bytes = readFileSync(data.file);
  expect(() => data.reopen()).toThrow(expect.objectContaining({ kind: 'damaged' }));
  const { setAsideIn, restored } = mend();
  expect(restored.sort()).toEqual(['Fen', 'Moor']);
  expect(both()).toEqual(then);
  expect(readFileSync(join(setAsideIn, 'woundkeeper.sqlite')).equals(bytes)).toBe(true);
});

test('a stale write-ahead log goes aside too, and is not replayed into the backup', () => {
  const { data, then, both, mend } = playedOn();
  const [wal, shm] = ['-wal', '-shm'].map((part) => readFileSync(data.file + part));
  data.db.close();
  truncateSync(data.file);
  writeFileSync(`${data.file}-wal`, wal);
  writeFileSync(`${data.file}-shm`, shm);
  expect(() => data.reopen()).toThrow('missing or empty');
  const { setAsideIn } = mend();
  expect(readdirSync(setAsideIn)).toHaveLength(3);
  expect(readFileSync(join(setAsideIn, 'woundkeeper.sqlite-wal')).equals(wal)).toBe(true);
  expect(both()).toEqual(then);
});

test('a bad backup is passed over for its copy in the second folder', () => {
  const { data, then, both, mend } = playedOn(scratchFolder());
  data.db.close();
  rmSync(data.file);
  scribbleOn(data.backups[0].path, 20_000, 8192);
  expect(diagnose(data.file, null)).toEqual({ damaged: true, whole: [], backup: null });
  mend();
  expect(both()).toEqual(then);
});

const spoil = (data, table, where) =>
  data.db
    .prepare(`UPDATE ${table} SET json = '{"x' WHERE campaign_id = ? AND ${where}`)
    .run(data.fen);

test.each([
  ['unreadable', (data) => spoil(data, 'records', `field = 'clock'`)],
  ['missing', (data) => data.db.exec(`DELETE FROM records WHERE rowid = 2`)],
])('one %s row costs only its own campaign’s latest play', (_, harm) => {
  const { data, then, now, both, mend } = playedOn();
  const hag = newEntry(statBlock('Hag'));
  new LibraryStore(data.db).saveAll([hag]);
  const { position } = new OpenCampaign(data.db, data.moor).snapshot();
  harm(data);
  expect(() => takeBackup(data.db, 'quit')).toThrow('damaged');
  expect(diagnose(data.file, null).whole).toEqual([{ id: data.moor, name: 'Moor' }]);
  expect(mend()).toMatchObject({ kept: ['Moor'], restored: ['Fen'], lost: [] });
  expect(both()).toEqual([then[0], now[1]]);
  expect(new OpenCampaign(data.db, data.moor).snapshot().position).toEqual(position);
  expect(new LibraryStore(data.db).get(hag.id)).toEqual(hag.stats);
});

test('damage to undo and to an old line of the log costs only undo', () => {
  const { data, then, now, both, mend } = playedOn();
  spoil(data, 'steps', 'step = 2');
  spoil(data, 'log', `step = ${then[0].log.at(-1).step}`);
  expect(mend().kept.sort()).toEqual(['Fen', 'Moor']);
  expect(both()).toEqual(now);
  expect(new OpenCampaign(data.db, data.fen).snapshot().position.undo).toBe(null);
});

test('with no backup, what reads is kept and what does not is named', () => {
  const { data, now, mend } = playedOn();
  rmSync(backupsFolder(data.file), { recursive: true });
  spoil(data, 'records', `field = 'rules'`);
  expect(mend()).toMatchObject({ kept: ['Moor'], restored: [], lost: ['Fen'] });
  expect(data.read(data.moor)).toEqual(now[1]);
});

test('sound data is not repaired', () => {
  expect(playedOn().mend).toThrow('not damaged');
});

test('whichever page is destroyed, each campaign comes back as last played or as backed up', () => {
  const { data, then, now, both, mend } = playedOn();
  data.db.close();
  const sound = readFileSync(data.file);
  let repairs = 0;
  for (let at = 0; at < sound.length; at += 4096) {
    data.db.close();
    writeFileSync(data.file, sound);
    scribbleOn(data.file, at, 4096);
    let kept = ['Fen', 'Moor'];
    if (diagnose(data.file, null).damaged) {
      ({ kept } = mend());
      repairs++;
    } else data.reopen();
    for (const [n, { campaign }] of both().entries())
      expect(campaign, `at ${at}`).toEqual((kept.includes(campaign.name) ? now : then)[n].campaign);
  }
  expect(repairs).toBeGreaterThan(20);
});
