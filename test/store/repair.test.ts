import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { partyOf } from '@shared/rules/roster';
import { diagnose } from '../../electron/backups/repair/diagnose';
import { backupsFolder } from '../../electron/store/files';
import { repair } from '../../electron/backups/repair/repair';
import { takeBackup } from '../../electron/backups/take';
import { verify } from '../../electron/store/verify';
import { newCampaign } from '../../electron/engine/campaign/campaign';
import { insertCampaign, stepOf } from '../../electron/store/campaigns';
import { openDatabase, openReadOnly } from '../../electron/store/database';
import { LibraryStore, newEntry } from '../../electron/store/library';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { statBlock } from '../engine/game';
import { Data, scratchFolder, scribbleOn } from './data';
import { snapshotOf } from '../open-campaign/snapshot';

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
  ['overwritten', (file) => writeFileSync(file, 'not a page'.repeat(9000))],
  ['cut short', (file) => truncateSync(file, 6000)],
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

test.each([
  ['its first page', (file) => scribbleOn(file, 0, 4096)],
  ['its version', (file) => writeFileSync(file, readFileSync(file).fill(0, 60, 64))],
  ['its list of campaigns', (file) => writeFileSync(file, readFileSync(file).fill(0, 4096, 8192))],
])('a database that has lost %s loses no play, even with no backup', (_, harm) => {
  const { data, now, both, mend } = playedOn();
  data.db.close();
  rmSync(backupsFolder(data.file), { recursive: true });
  harm(data.file);
  expect(mend()).toMatchObject({ kept: ['Fen', 'Moor'], restored: [], losses: [] });
  expect(both()).toEqual(now);
});

/** Leaves the files as a crash would, with all play since `data` last opened in the -wal. */
function crash(data, harm) {
  const parts = ['', '-wal', '-count'].map((part) => data.file + part);
  const bytes = parts.map((part) => readFileSync(part));
  data.db.close();
  parts.forEach((part, n) => writeFileSync(part, bytes[n]));
  harm(`${data.file}-wal`);
  for (const open of [openReadOnly, openDatabase])
    expect(() => open(data.file)).toThrow('latest play (woundkeeper.sqlite-wal) is damaged');
}

function setClocks(data, from, to) {
  const current = new OpenCampaign(data.db, data.quiet);
  for (let clock = from; clock <= to; clock++) current.run({ type: 'setClock', clock });
}

function tenCommandsInTheLog() {
  const played = playedOn();
  const { data } = played;
  data.quiet = insertCampaign(data.db, newCampaign('Quiet'));
  data.reopen();
  setClocks(data, 1, 10);
  return played;
}

test.each([
  ['cut short', (wal) => truncateSync(wal, Math.floor(statSync(wal).size * 0.55))],
  ['missing', (wal) => rmSync(wal)],
])('a write-ahead log that is %s is reported, with the number of changes lost', (_, harm) => {
  const { data, now, both, mend } = tenCommandsInTheLog();
  crash(data, harm);
  const { losses } = mend();
  const { clock, serial } = data.read(data.quiet).campaign;
  expect(clock).toBe(serial || newCampaign('').clock);
  expect(losses).toEqual([expect.stringContaining(`The last ${10 - serial} changes`)]);
  expect(both()).toEqual(now);
});

test('the commits after a damaged frame of the write-ahead log are recovered', () => {
  const { data, mend } = tenCommandsInTheLog();
  crash(data, (wal) => scribbleOn(wal, 10_000, 512));
  const { losses, setAsideIn } = mend();
  expect([losses, data.read(data.quiet).campaign.clock]).toEqual([[], 10]);
  expect(readdirSync(setAsideIn)).toContain('woundkeeper.sqlite-wal');
});

test('a backup that is ahead of a rewound database wins', () => {
  const { data, mend } = tenCommandsInTheLog();
  takeBackup(data.db, 'fight');
  setClocks(data, 11, 12);
  crash(data, (wal) => truncateSync(wal, 100));
  expect(mend().losses).toEqual([expect.stringContaining('The last 2 changes')]);
  expect(data.read(data.quiet).campaign.clock).toBe(10);
});

test('a bad backup is passed over for its copy in the second folder', () => {
  const { data, then, both, mend } = playedOn(scratchFolder());
  data.db.close();
  rmSync(data.file);
  scribbleOn(data.backups[0].path, 2000, 512);
  expect(diagnose(data.file, null)).toEqual({ damaged: true, whole: [], backup: null });
  mend();
  expect(both()).toEqual(then);
});

const spoil = (data, table, where) =>
  data.db
    .prepare(`UPDATE ${table} SET json = '{"x' WHERE campaign_id = ? AND ${where}`)
    .run(data.fen);

test.each([
  ['unreadable', (data) => spoil(data, 'records', `field = 'creatures'`)],
  ['changed', (data) => data.db.exec(`UPDATE records SET json = '7' WHERE rowid = 3`)],
  ['missing', (data) => data.db.exec(`DELETE FROM records WHERE rowid = 5`)],
  ['renamed', (data) => data.db.exec(`UPDATE records SET id = 'c0.0' WHERE rowid = 5`)],
  [
    'doubled',
    (data) =>
      data.db.exec(
        `INSERT INTO records SELECT campaign_id, field, 'c0.0', json, sum FROM records WHERE rowid = 5`,
      ),
  ],
])('%s records are noticed, and made again from the backup and the undo steps', (_, harm) => {
  const { data, now, both, mend } = playedOn();
  const { position } = snapshotOf(new OpenCampaign(data.db, data.fen));
  harm(data);
  expect(() => data.read(data.fen)).toThrow('damaged');
  expect(() => takeBackup(data.db, 'quit')).toThrow('damaged');
  expect(diagnose(data.file, null).whole).toEqual([{ id: data.moor, name: 'Moor' }]);
  expect(mend()).toMatchObject({ kept: ['Fen', 'Moor'], restored: [], losses: [] });
  expect(both()).toEqual(now);
  expect(snapshotOf(new OpenCampaign(data.db, data.fen)).position).toEqual(position);
});

test('a record is made again even if play was undone to before the backup', () => {
  const { data, both, mend } = playedOn();
  takeBackup(data.db, 'fight');
  const current = new OpenCampaign(data.db, data.fen);
  for (let n = 0; n < 6; n++) current.undo();
  data.play(data.fen);
  const now = both();
  spoil(data, 'records', `field = 'creatures'`);
  expect(mend().losses).toEqual([]);
  expect(both()).toEqual(now);
});

test('damage to a recent undo step and to an old line of the log costs only undo', () => {
  const { data, then, now, both, mend } = playedOn();
  spoil(data, 'steps', `step = ${stepOf(data.db, data.fen) - 2}`);
  spoil(data, 'log', `step = ${then[0].log.at(-1).step}`);
  expect(mend()).toMatchObject({
    kept: ['Fen', 'Moor'],
    losses: ['Fen: undo reaches back only 2 steps.'],
  });
  expect(both()).toEqual(now);
});

test('when a record and the steps that changed it are both lost, it is named and comes from the backup', () => {
  const { data, then, now, mend } = playedOn();
  const { id, stats } = partyOf(now[0].campaign).find(({ id }) => then[0].campaign.creatures[id]);
  spoil(data, 'records', `id = '${id}'`);
  spoil(data, 'steps', 'true');
  const { kept, losses } = mend();
  expect(kept).toEqual(['Moor']);
  expect(losses).toEqual([
    `Fen: ${stats.name} may lack changes made since the backup; undo starts afresh.`,
  ]);
  const { creatures } = data.read(data.fen).campaign;
  expect(creatures[id].hp).toBe(then[0].campaign.creatures[id].hp);
  expect({ ...creatures, [id]: null }).toEqual({ ...now[0].campaign.creatures, [id]: null });
  data.play(data.fen);
});

test('with no backup, what reads is kept and what does not is named', () => {
  const { data, now, mend } = playedOn();
  rmSync(backupsFolder(data.file), { recursive: true });
  const [hag, eel] = ['Hag', 'Eel'].map((name) => newEntry(statBlock(name)));
  new LibraryStore(data.db).saveAll([hag, eel]);
  data.db.exec(`UPDATE library SET stats = '{"x' WHERE name = 'Hag'`);
  new OpenCampaign(data.db, data.fen).run({ type: 'setRules', rules: { treatDc: 29 } });
  spoil(data, 'records', `field = 'rules'`);
  expect(mend()).toMatchObject({
    kept: ['Moor'],
    losses: [
      'Fen: its house rules could not be recovered; undo starts afresh.',
      'Library: Hag could not be recovered.',
    ],
  });
  expect(data.read(data.moor)).toEqual(now[1]);
  expect(data.read(data.fen).campaign.creatures).toEqual(now[0].campaign.creatures);
  expect(new LibraryStore(data.db).all()).toEqual([eel]);
});

test('sound data is not repaired', () => {
  expect(playedOn().mend).toThrow('not damaged');
});
