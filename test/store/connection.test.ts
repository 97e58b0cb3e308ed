import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { commit } from '../../electron/store/commit';
import { Data, scratchFolder } from './data';

const { send } = vi.hoisted(() => ({ send: vi.fn() }));
vi.mock('../../electron/shell/ipc', () => ({ send }));

// Windows refuses to move or delete a folder whose files are open.
const posixTest = test.skipIf(process.platform === 'win32');

/** The app's own connection and open campaign, on a folder of their own. */
async function running() {
  const data = new Data();
  data.db.close();
  vi.stubEnv('WOUNDKEEPER_DATA_DIR', data.folder);
  vi.resetModules();
  const { closeDatabase, database } = await import('../../electron/store/connection');
  const { changeCampaign, currentCampaign } = await import('../../electron/campaign/current');
  onTestFinished(() => closeDatabase());
  const rename = (name) => changeCampaign((open) => open.run({ type: 'renameCampaign', name }));
  const nameAfterRestart = () => {
    closeDatabase();
    data.reopen();
    return data.read(currentCampaign().id).campaign.name;
  };
  rename('First');
  const spare = join(scratchFolder(), 'spare');
  return { folder: data.folder, spare, database, rename, nameAfterRestart };
}

posixTest('play goes on in a folder that was replaced by its copy', async () => {
  const { folder, spare, rename, nameAfterRestart } = await running();
  cpSync(folder, spare, { recursive: true });
  rmSync(folder, { recursive: true });
  renameSync(spare, folder);
  rename('Second');
  expect(nameAfterRestart()).toBe('Second');
});

posixTest('a command for a screen that the replaced folder does not match is refused', async () => {
  const { folder, spare, rename, nameAfterRestart } = await running();
  cpSync(folder, spare, { recursive: true });
  rename('Second');
  rmSync(folder, { recursive: true });
  renameSync(spare, folder);
  expect(() => rename('Third')).toThrow('was replaced');
  expect(send).toHaveBeenLastCalledWith('dm', 'campaign.open', expect.stringContaining('"First"'));
  expect(nameAfterRestart()).toBe('First');
});

posixTest('nothing is saved or made while the folder is away, and play goes on after', async () => {
  const { folder, spare, rename, nameAfterRestart } = await running();
  renameSync(folder, spare);
  for (const name of ['Second', 'Third']) expect(() => rename(name)).toThrow('no longer there');
  expect(existsSync(folder)).toBe(false);
  renameSync(spare, folder);
  rename('Fourth');
  expect(nameAfterRestart()).toBe('Fourth');
});

test('after the disk has failed, the files are opened afresh', async () => {
  const { database, rename, nameAfterRestart } = await running();
  const dead = database();
  const failure = Object.assign(new Error('disk I/O error'), { code: 'SQLITE_IOERR_WRITE' });
  expect(
    dead.transaction(() => {
      throw failure;
    }),
  ).toThrow('could not be read or written');
  rename('Second');
  expect(dead.open).toBe(false);
  expect(nameAfterRestart()).toBe('Second');
});

posixTest('a commit during which the folder went away is not acknowledged', () => {
  const data = new Data();
  const away = join(scratchFolder(), 'away');
  expect(() => commit(data.db, () => renameSync(data.folder, away))).toThrow('was not saved');
});
