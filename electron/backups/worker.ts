import type { BackupReason } from '@shared/ipc/backups';
import { detailOf, messageOf } from '../shell/log';
import { closing, openAsStored } from '../store/database';
import { faultKind } from '../store/faults';
import { diagnose } from './repair/diagnose';
import { takeBackup } from './take';

/** The work that reads the whole database. This utility process does one job, and never writes to it. */
const jobs = {
  backUp: (file: string, secondFolder: string | null, reason: BackupReason) =>
    closing(openAsStored(file), (db) => takeBackup(db, reason, secondFolder)),
  diagnose,
};

export type Jobs = typeof jobs;

process.parentPort.once('message', ({ data: { job, args } }) => {
  try {
    process.parentPort.postMessage({ value: Reflect.apply(jobs[job as keyof Jobs], null, args) });
  } catch (error) {
    process.parentPort.postMessage({
      kind: faultKind(error),
      message: messageOf(error),
      cause: detailOf(error),
    });
  }
});
