import type { BackupContents, BackupList, Diagnosis, Repair } from '@shared/ipc/backups';
import { Refusal } from '@shared/refusal';
import { announceStatBlocks } from '../library/announce';
import { list as listLibrary } from '../library/library';
import { dataFolder } from '../store/data-folder';
import { chooseToOpen } from '../shell/file-dialogs';
import { changeSettings, settings } from '../shell/settings';
import { closeDatabase, database } from '../store/connection';
import { databaseFile } from '../store/database';
import { unlessDamaged } from '../store/faults';
import { backupsFolder } from '../store/files';
import { LibraryStore } from '../store/library';
import { openCampaign, requireCampaign } from '../campaign/current';
import { backUp, forgetFault, lastFault } from './back-up';
import { inBackground } from './background';
import { allBackups } from './files';
import { repair } from './repair/repair';
import { contentsOf, missingStatBlocks, restoreAll, restoreCampaign } from './restore';
import { secondFolderFault } from './take';

const places = () => [databaseFile(dataFolder()), settings().backupFolder] as const;

function pathOf(name: string): string {
  const backup = allBackups(...places()).find((each) => each.name === name);
  if (!backup) throw new Refusal('That backup is no longer there.');
  return backup.path;
}

export function list(): BackupList {
  const secondFolder = settings().backupFolder;
  const byName = new Map(allBackups(...places()).map((backup) => [backup.name, backup]));
  const fault = secondFolderFault(secondFolder) ?? lastFault();
  return { backups: [...byName.values()], secondFolder, fault };
}

export async function useFolder(backupFolder: string | null): Promise<void> {
  changeSettings({ backupFolder });
  await backUp('manual');
}

export async function chooseFolder(): Promise<void> {
  const folder = await chooseToOpen({
    title: 'Choose a second folder for backups',
    defaultPath: settings().backupFolder ?? undefined,
    properties: ['openDirectory', 'createDirectory'],
  });
  if (folder) await useFolder(folder);
}

export const contents = (name: string): BackupContents => contentsOf(database(), pathOf(name));

export function openRestored(name: string, campaignId: string): string {
  openCampaign(restoreCampaign(database(), pathOf(name), campaignId));
  return requireCampaign().campaign.name;
}

const announceLibrary = async () => announceStatBlocks(await listLibrary(), 'the rest');

export async function restoreStatBlocks(name: string): Promise<number> {
  const entries = missingStatBlocks(database(), pathOf(name));
  new LibraryStore(database()).saveAll(entries);
  await announceLibrary();
  return entries.length;
}

/** For a new computer. The file's folder is only read, and does not become the second folder. */
export async function restoreFile(): Promise<{ campaigns: number; statBlocks: number } | null> {
  const path = await chooseToOpen({
    title: 'Choose your newest backup',
    defaultPath: settings().backupFolder ?? backupsFolder(places()[0]),
    filters: [{ name: 'Woundkeeper backups', extensions: ['gz', 'sqlite'] }],
    properties: ['openFile'],
  });
  if (!path) return null;
  const { campaignIds, statBlocks } = restoreAll(database(), path);
  openCampaign(campaignIds.at(-1));
  await announceLibrary();
  return { campaigns: campaignIds.length, statBlocks };
}

export async function diagnosis(): Promise<Diagnosis> {
  // If the store is locked, read-only or newer, there is nothing to offer.
  unlessDamaged(database);
  return inBackground('diagnose', ...places());
}

/** It blocks, so that no command can reach the store while its files are swapped. */
export async function repairAndReopen(): Promise<Repair> {
  closeDatabase();
  let repaired;
  try {
    repaired = repair(...places());
  } catch (error) {
    try {
      openCampaign();
    } catch {
      // It is still damaged, and the repair's own failure says more.
    }
    throw error;
  }
  forgetFault();
  openCampaign();
  await announceLibrary();
  return repaired;
}
