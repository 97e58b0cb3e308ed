import { execFileSync, fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { readBackup } from '../../electron/backups/read';
import { loadCampaign } from '../../electron/store/campaigns';
import { closing, databaseFile, openDatabase, openReadOnly } from '../../electron/store/database';
import { readLog } from '../../electron/store/journal';
import { migrate } from '../../electron/store/migrations';
import { verify } from '../../electron/store/verify';
import { SecondWriter } from '../../electron/store/writer-lock';
import { seededDice } from '../engine/game';
import { Data, scratchFolder } from './data';
import { moves } from './moves';

const outDir = mkdtempSync(join(tmpdir(), 'woundkeeper-'));
afterAll(() => rmSync(outDir, { recursive: true }));
beforeAll(async () => {
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': resolve('shared') } },
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: 'test/store/writer.ts',
      outDir,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'writer.cjs' } },
    },
  });
});

function startWriter(...args) {
  const child = fork(join(outDir, 'writer.cjs'), args.map(String), {
    execArgv: [],
    env: { ...process.env, NODE_PATH: resolve('node_modules') },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const closed = once(child, 'close');
  const kill = () => (child.kill('SIGKILL'), closed);
  onTestFinished(async () => void (await kill()));
  const order = async (what) => (child.send(what), (await once(child, 'message'))[0]);
  return { child, kill, order };
}

/** All but the real times. */
function stored(db, id) {
  const { campaign, step } = loadCampaign(db, id);
  return { campaign, step, log: readLog(db, id, step).map(({ at, ...rest }) => rest) };
}

const rounds = Number(process.env.WOUNDKEEPER_KILL_ROUNDS ?? 5);

test('SIGKILL loses no acknowledged command', { timeout: 60_000 * rounds }, async () => {
  const data = new Data();
  // The same moves, played where nothing is killed.
  const mirror = new Sqlite(':memory:');
  migrate(mirror);
  mirror.prepare('ATTACH ? AS real').run(data.file);
  for (const table of ['campaigns', 'records', 'steps', 'log', 'totals'])
    mirror.exec(`INSERT INTO ${table} SELECT * FROM real.${table}`);
  mirror.exec('DETACH real');
  data.db.close();

  const roll = seededDice(7);
  const totals = { rounds, acknowledged: 0, committedInFlight: 0 };
  for (let round = 1; round <= rounds; round++) {
    const { child, kill } = startWriter('play', data.file, data.fen, round);
    let said = '';
    child.stdout.on('data', (text) => (said += text));
    // Every fourth round may strike while the store is opening after the last kill.
    const cue = round % 4 ? 'acknowledged' : 'started';
    while (!said.includes(cue)) await once(child.stdout, 'data');
    await new Promise((resume) => setTimeout(resume, roll(round % 4 ? 150 : 20)));
    expect((await kill())[1]).toBe('SIGKILL');

    const acknowledged = said.split('acknowledged').length - 1;
    const move = moves(mirror, data.fen, round);
    for (let n = 0; n < acknowledged; n++) move();
    // Read-only, so that the next writer is the one to find the write-ahead log as it was left.
    const found = closing(openReadOnly(data.file), (db) => (verify(db), stored(db, data.fen)));
    const { step, campaign } = loadCampaign(mirror, data.fen);
    if (found.step !== step || found.campaign.serial !== campaign.serial) {
      move();
      totals.committedInFlight++;
    }
    expect(found, `round ${round}`).toEqual(stored(mirror, data.fen));
    totals.acknowledged += acknowledged;
  }
  for (const { path } of data.backups) readBackup(path, verify);
  expect(totals.acknowledged).toBeGreaterThan(0);
  if (process.env.WOUNDKEEPER_KILL_ROUNDS) console.log(totals);
});

test('there is one writer at a time, any number of readers, and no lock after a kill', async () => {
  const data = new Data();
  const other = startWriter('obey', data.file, data.fen);
  expect(() => openDatabase(data.file)).toThrow(SecondWriter);
  expect(await other.order('open')).toContain('already open');
  data.db.close();
  expect(await other.order('move')).toBe('done');
  expect(() => openDatabase(data.file)).toThrow(SecondWriter);
  const seen = closing(openReadOnly(data.file), (db) => stored(db, data.fen));
  await other.kill();
  data.reopen();
  expect(stored(data.db, data.fen)).toEqual(seen);
});

test.skipIf(process.platform === 'win32').each([
  ['a read-only folder', (data) => data.folder, 0o555],
  ['a read-only database', (data) => data.file, 0o444],
  ['an unreadable database', (data) => data.file, 0o000],
  ['a read-only lock file', (data) => `${data.file}.lock`, 0o444],
])('%s is named, is not damage, and play goes on once it is put right', async (_, pathOf, mode) => {
  const data = new Data();
  data.db.close();
  chmodSync(data.folder, 0o777);
  for (const name of readdirSync(data.folder)) chmodSync(join(data.folder, name), 0o666);
  chmodSync(pathOf(data), mode);
  const { order } = startWriter('unprivileged', data.file, data.fen);
  const refusal = await order('move');
  chmodSync(pathOf(data), 0o777);
  expect(refusal).toMatch(/read-only.*Nothing is damaged/);
  expect(await order('move')).toBe('done');
});

test.skipIf(process.platform === 'win32').each([
  ['closed', []],
  ['crashed', ['-wal', '-count']],
])('a store that %s can be read in a read-only folder', async (how, parts) => {
  const data = new Data();
  const { step } = stored(data.db, data.fen);
  if (how === 'closed') data.db.close();
  const folder = scratchFolder();
  const file = databaseFile(folder);
  for (const part of ['', ...parts]) copyFileSync(data.file + part, file + part);
  chmodSync(folder, 0o555);
  const answer = await startWriter('unprivileged', file, data.fen).order('read');
  chmodSync(folder, 0o777);
  expect(answer).toBe(step);
});

test.skipIf(spawnSync('prlimit', ['--version']).error)(
  'when the system refuses writes, commands and backups fail whole, and later succeed',
  async () => {
    const data = new Data();
    const before = stored(data.db, data.fen);
    data.db.close();
    const { child, order } = startWriter('obey', data.file, data.fen);
    const limit = (bytes) => execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
    expect(await order('open')).toBe('done');
    limit(5000);
    expect(await order('move')).toMatch(/disk.*not saved/);
    expect(await order('backUp')).toMatch(/disk.*not saved/);
    expect(readdirSync(join(data.folder, 'backups'))).toEqual([]);
    expect(closing(openReadOnly(data.file), (db) => stored(db, data.fen))).toEqual(before);
    limit('unlimited');
    expect([await order('move'), await order('backUp')]).toEqual(['done', 'done']);
  },
);
