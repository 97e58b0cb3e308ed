import type { Database } from 'better-sqlite3';
import type { Diagnosis } from '@shared/ipc/backups';
import { listCampaigns, loadCampaign } from '../../store/campaigns';
import { readUnchecked } from '../../store/contents';
import { closing, openAsStored } from '../../store/database';
import { unlessDamaged } from '../../store/faults';
import { formatVersion, versionOf } from '../../store/migrations';
import { verify } from '../../store/verify';
import { allBackups } from '../files';
import type { BackupFile } from '../files';
import { readBackup } from '../read';

function fromGoodBackup<T>({ path }: BackupFile, work: (db: Database) => T): T | undefined {
  try {
    return readBackup(path, work);
  } catch {
    return undefined;
  }
}

const isGood = (backup: BackupFile) => fromGoodBackup(backup, (db) => (verify(db), true));

const commandsIn = (db: Database) =>
  readUnchecked(db).campaigns.reduce((sum, { campaign }) => sum + campaign.serial, 0);

/** Unnumbered backups are ranked by how much play they hold, since their dates may be wrong. */
function latestGood(backups: BackupFile[]): BackupFile | undefined {
  const ranked = () =>
    backups
      .filter(({ number }) => !number)
      .map((backup) => ({ backup, commands: fromGoodBackup(backup, commandsIn) ?? 0 }))
      .sort((a, b) => b.commands - a.commands)
      .map(({ backup }) => backup);
  return backups.filter(({ number }) => number).find(isGood) ?? ranked().find(isGood);
}

function examine(db: Database) {
  const damaged = !unlessDamaged(() => (verify(db), true));
  // Damaged data of an older format is not upgraded, so none of it can be played before a repair.
  const listed = versionOf(db) === formatVersion && unlessDamaged(() => listCampaigns(db));
  const whole = (listed || [])
    .filter(({ id, deletedAt }) => !deletedAt && unlessDamaged(() => loadCampaign(db, id)))
    .map(({ id, name }) => ({ id, name }));
  return { damaged, whole };
}

/** Reads the whole database, and changes nothing. */
export function diagnose(
  file: string,
  secondFolder: string | null,
): Diagnosis & { backup: BackupFile | null } {
  const found = unlessDamaged(() => closing(openAsStored(file), examine));
  const { damaged, whole } = found ?? { damaged: true, whole: [] };
  const backup = damaged ? latestGood(allBackups(file, secondFolder)) : null;
  return { damaged, whole, backup: backup ?? null };
}
