import { app } from 'electron';
import type { BrowserWindow } from 'electron';
import type { Change } from '@shared/ipc/campaign';
import type { Campaign } from '@shared/schema/campaign';
import { handle, send } from '../shell/ipc';
import { logError, messageOf } from '../shell/log';
import { settings } from '../shell/settings';
import { closeDatabase, watchStore } from '../store/connection';
import { watchCampaign } from '../campaign/current';
import { takeBackup } from './take';

const endsFight = ({ encounters }: Campaign, { patches }: Change) =>
  patches.some(
    ({ path: [field, id = '', key] }) =>
      field === 'encounters' && key === 'status' && encounters[id]?.status === 'ended',
  );

const requests = () => import('./requests');

async function backUpAfterFight(): Promise<void> {
  try {
    await (await import('./back-up')).backUp('fight');
  } catch (error) {
    send('dm', 'backups.failed', messageOf(error));
    await logError('Backing up', error);
  }
}

/** It blocks: nobody is waiting on this process any more, and a shutdown may allow no other. */
function backUpAndClose(): void {
  try {
    closeDatabase((db) => takeBackup(db, 'quit', settings().backupFolder));
  } catch (error) {
    void logError('Backing up on quit', error);
  }
}

export function serveBackups(window: BrowserWindow): void {
  handle({
    'backups.list': async () => (await requests()).list(),
    'backups.make': async () => (await import('./back-up')).backUp('manual'),
    'backups.chooseFolder': async () => (await requests()).chooseFolder(),
    'backups.forgetFolder': async () => (await requests()).useFolder(null),
    'backups.contents': async ({ name }) => (await requests()).contents(name),
    'backups.restoreCampaign': async ({ name, campaignId }) =>
      (await requests()).openRestored(name, campaignId),
    'backups.restoreStatBlocks': async ({ name }) => (await requests()).restoreStatBlocks(name),
    'backups.restoreFile': async () => (await requests()).restoreFile(),
    'backups.diagnose': async () => (await requests()).diagnosis(),
    'backups.repair': async () => (await requests()).repairAndReopen(),
  });
  watchCampaign((current, change) => {
    if (current && change && endsFight(current.campaign, change)) void backUpAfterFight();
  });
  watchStore({
    onDamage: () => send('dm', 'backups.damage', null),
    onReturn: () => send('dm', 'backups.dataFound', null),
    beforeUpgrade: (db) => takeBackup(db, 'migration', settings().backupFolder),
  });
  app.on('will-quit', backUpAndClose);
  // Windows ends the process after this when it shuts down, and emits no will-quit.
  window.on('session-end', backUpAndClose);
}
