import * as v from 'valibot';
import { Id } from '../schema/basics';
import { request } from './request';

export const backupReasons = {
  fight: 'After a fight',
  quit: 'On quitting',
  import: 'Before an import',
  migration: 'Before an upgrade',
  manual: 'Made by you',
};
export type BackupReason = keyof typeof backupReasons;

export interface Backup {
  /** Its file's name. */
  name: string;
  /** Real time, in milliseconds since 1970. */
  at: number;
  reason: BackupReason;
  bytes: number;
}

export interface BackupList {
  /** Latest first, from both folders. */
  backups: Backup[];
  secondFolder: string | null;
  /** Why the last backup, or its second copy, was not made. */
  fault: string | null;
}

export interface BackupContents {
  campaigns: { id: string; name: string; characters: number; playedAt: number }[];
  /** How many of its stat blocks the library no longer has. */
  missingStatBlocks: number;
}

export interface Diagnosis {
  damaged: boolean;
  /** The campaigns that still read whole. */
  whole: { id: string; name: string }[];
  /** The latest good backup, if the database is damaged. */
  backup: Backup | null;
}

/** Campaigns by name, and where the damaged files went. */
export interface Repair {
  /** Their characters, fights and rules are just as last played. */
  kept: string[];
  /** Nothing of them could be read, so they are as in the backup. */
  restored: string[];
  /** A sentence for each thing that is missing or out of date. */
  losses: string[];
  setAsideIn: string;
}

const nothing = v.void();
const backup = v.object({ name: v.string() });

export const backupRequests = {
  'backups.list': request<BackupList>()(nothing),
  /** False when nothing has changed since the last one. */
  'backups.make': request<boolean>()(nothing),
  'backups.chooseFolder': request<void>()(nothing),
  'backups.forgetFolder': request<void>()(nothing),
  'backups.contents': request<BackupContents>()(backup),
  /** Opens the copy, and replies with its name. */
  'backups.restoreCampaign': request<string>()(v.object({ ...backup.entries, campaignId: Id })),
  'backups.restoreStatBlocks': request<number>()(backup),
  /** Asks for a backup file, and adds all that it holds. Null if none was chosen. */
  'backups.restoreFile': request<{ campaigns: number; statBlocks: number } | null>()(nothing),
  'backups.diagnose': request<Diagnosis>()(nothing),
  'backups.repair': request<Repair>()(nothing),
};

export interface BackupEvents {
  'backups.changed': null;
  /** A backup that nobody asked for went wrong. */
  'backups.failed': string;
  'backups.damage': null;
  /** The data's drive or folder is back in its place. */
  'backups.dataFound': null;
}
