import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { partyOf, runningFightOf } from '@shared/rules/roster';
import { backupsIn } from '../../electron/backups/files';
import { readBackup } from '../../electron/backups/read';
import { diagnose } from '../../electron/backups/repair/diagnose';
import { repair } from '../../electron/backups/repair/repair';
import { contentsOf, restoreAll } from '../../electron/backups/restore';
import { takeBackup } from '../../electron/backups/take';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { lastPlayedId, listCampaigns, loadCampaign } from '../../electron/store/campaigns';
import { closing, databaseFile, openDatabase, openReadOnly } from '../../electron/store/database';
import { backupsFolder } from '../../electron/store/files';
import { formatVersion, versionOf } from '../../electron/store/migrations';
import { verify } from '../../electron/store/verify';
import { exportText } from '../../electron/transfer/export/export';
import { Computer } from '../transfer/computer';
import { scratchFolder } from './data';
import { expectAllHeld } from './held';
import { moves } from './moves';
import { snapshotOf } from '../open-campaign/snapshot';

// The first release wrote these files. Never edit them: extend shared/upgrades.
const frozen = (name) => gunzipSync(readFileSync(`${import.meta.dirname}/format-1/${name}.gz`));
const played = JSON.parse(frozen('played.json').toString());
const idIn = (db) => listCampaigns(db).find(({ name }) => name === played.campaign.name).id;

function stored(bytes, backups = {}) {
  const file = databaseFile(scratchFolder());
  writeFileSync(file, bytes);
  mkdirSync(backupsFolder(file));
  for (const [year, backup] of Object.entries(backups)) {
    const name = `woundkeeper-${year}-01-01T120000.000Z-quit.sqlite`;
    writeFileSync(join(backupsFolder(file), name), backup);
  }
  return file;
}

const exported = async (db) =>
  JSON.parse(await exportText(db, idIn(db), { kind: 'campaign', library: true }));

async function expectWholeAndPlayable(db) {
  const file = await exported(db);
  expectAllHeld(file, played);
  expect(runningFightOf(file.campaign)).toBeDefined();
  const move = moves(db, idIn(db), 1);
  for (let n = 0; n < 60; n++) move();
  verify(db);
  await new Computer().import(JSON.stringify(await exported(db)));
}

test('its export opens whole in mid-fight, and plays on', async () => {
  const computer = new Computer();
  await computer.import(frozen('played.json').toString());
  await expectWholeAndPlayable(computer.db);
});

test('its database is backed up, upgraded with nothing to undo, and plays on', async () => {
  const file = stored(frozen('played.sqlite'));
  expect(diagnose(file, null).damaged).toBe(false);
  const db = openDatabase(file, { beforeUpgrade: (old) => takeBackup(old, 'migration') });
  const backups = backupsIn(backupsFolder(file));
  expect(backups.map(({ path }) => readBackup(path, versionOf))).toEqual([1]);
  expect(versionOf(db)).toBe(formatVersion);
  expect(snapshotOf(new OpenCampaign(db, idIn(db))).position.undo).toBe(null);
  await expectWholeAndPlayable(db);

  // That backup is of the old format, and the steps since are of the new.
  const { campaign } = loadCampaign(db, idIn(db));
  db.exec(`DELETE FROM records WHERE field = 'creatures'`).close();
  expect(repair(file, null).losses).toEqual([]);
  expect(closing(openReadOnly(file), (db) => loadCampaign(db, idIn(db)).campaign)).toEqual(
    campaign,
  );
});

test('its database is read and exported without a byte of it changing', async () => {
  const file = stored(frozen('played.sqlite'));
  const db = openReadOnly(file);
  expectAllHeld(await exported(db), played);
  db.close();
  expect(readFileSync(file).equals(frozen('played.sqlite'))).toBe(true);
});

test('its backup is listed and restored, and plays on', async () => {
  const { db } = new Computer();
  const path = stored(frozen('played.sqlite'));
  expect(contentsOf(db, path).campaigns.map(({ name }) => name)).toContain(played.campaign.name);
  restoreAll(db, path);
  await expectWholeAndPlayable(db);
});

function edited(source) {
  const file = stored(frozen('played.sqlite'));
  new Sqlite(file).exec(`PRAGMA journal_mode = WAL; ${source}`).close();
  return readFileSync(file);
}

test('an upgrade that meets damage leaves the old data as it was', () => {
  const bytes = edited(`UPDATE records SET json = replace(json, '"hp"', '"hq"')`);
  const file = stored(bytes);
  expect(() => openDatabase(file)).toThrow('damaged');
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test('of its backups, the one with the most play is the latest, whatever their dates', () => {
  const earlier = edited(`UPDATE records SET json = '1' WHERE field = 'serial'`);
  const file = stored('', { 2020: frozen('played.sqlite'), 2099: earlier });
  expect(diagnose(file, null).backup.name).toContain('2020');
});

test('play that is lost with the write-ahead log that held the upgrade is counted', () => {
  const db = openDatabase(stored(frozen('played.sqlite')));
  const move = moves(db, idIn(db), 1);
  for (let n = 0; n < 3; n++) move();
  const file = stored(readFileSync(db.name));
  writeFileSync(`${file}-count`, readFileSync(`${db.name}-count`));
  db.close();
  expect(() => openDatabase(file)).toThrow('latest play');
  expect(repair(file, null).losses).toEqual([expect.stringContaining('The last 3 changes')]);
});

test('one bad sector costs no character', () => {
  const file = stored(frozen('one-bad-sector.sqlite'), {
    2020: frozen('one-bad-sector-backup.sqlite'),
  });
  expect(() => openDatabase(file)).toThrow('damaged');
  const report = repair(file, null);
  expect(report).toMatchObject({ restored: [], losses: [] });
  const { campaign } = closing(openDatabase(file), (db) => loadCampaign(db, lastPlayedId(db)));
  expect(
    partyOf(campaign)
      .map(({ stats }) => stats.name)
      .join(),
  ).toContain('Mira');
});

test('whichever sector of it is zeroed, the campaign comes back as last played', async () => {
  const sound = frozen('played.sqlite');
  const truth = closing(openReadOnly(stored(sound)), (db) => loadCampaign(db, idIn(db)));
  const stride = 512 * Math.ceil(sound.length / 512 / 25);
  for (let at = 0; at < sound.length; at += stride) {
    const file = stored(Buffer.from(sound).fill(0, at, at + 512), { 2020: sound });
    if (diagnose(file, null).damaged) expect(repair(file, null).losses, `at ${at}`).toEqual([]);
    const now = closing(openReadOnly(file), (db) => loadCampaign(db, idIn(db)));
    expect(now, `at ${at}`).toEqual(truth);
  }
}, 60_000);
