import type { Database } from 'better-sqlite3';
import type { Diagnosis } from '@shared/ipc/backups';
import { closing, openReadOnly } from '../store/database';
import { faultKind } from '../store/faults';
import { allBackups } from './files';
import type { BackupFile } from './files';
import { salvageCampaigns } from './salvage';
import { readBackup, verify } from './verify';

function isGood({ path }: BackupFile): boolean {
  try {
    readBackup(path, verify);
    return true;
  } catch {
    return false;
  }
}

/** Undefined if the work ran into damage. Locked, unreadable and newer are not damage, and throw. */
export function unlessDamaged<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (faultKind(error) === 'damaged') return undefined;
    throw error;
  }
}

function examine(db: Database) {
  let damaged = !unlessDamaged(() => (verify(db), true));
  const whole = [];
  for (const { id, name, row, playable, steps, log } of salvageCampaigns(db)) {
    if (!playable) damaged = true;
    else if (steps.whole && log.whole && !row.deleted_at) whole.push({ id, name });
  }
  return { damaged, whole };
}

/** Reads the whole database, and changes nothing. */
export function diagnose(
  file: string,
  secondFolder: string | null,
): Diagnosis & { backup: BackupFile | null } {
  const found = unlessDamaged(() => closing(openReadOnly(file), examine));
  const { damaged, whole } = found ?? { damaged: true, whole: [] };
  const backup = damaged ? allBackups(file, secondFolder).find(isGood) : null;
  return { damaged, whole, backup: backup ?? null };
}
