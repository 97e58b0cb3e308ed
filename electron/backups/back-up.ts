import type { BackupReason } from '@shared/ipc/backups';
import { Failure } from '@shared/refusal';
import { messageOf } from '../shell/log';
import { send } from '../shell/ipc';
import { settings } from '../shell/settings';
import { database } from '../store/connection';
import { faultKind } from '../store/faults';
import { inBackground } from './background';

let fault: string | null = null;

/** Why the last backup, or its second copy, was not made. */
export const lastFault = (): string | null => fault;

export function forgetFault(): void {
  fault = null;
  send('dm', 'backups.changed', null);
}

/** Makes a verified backup without blocking. Resolves to false if nothing has changed. */
export async function backUp(reason: BackupReason): Promise<boolean> {
  try {
    const taken = await inBackground('backUp', database().name, settings().backupFolder, reason);
    // An unplugged drive is worth one mention, not one after every fight.
    const isNews = reason !== 'manual' && taken.copyFault !== fault;
    if (taken.copyFault && isNews) send('dm', 'backups.failed', taken.copyFault);
    fault = taken.copyFault;
    return taken.made;
  } catch (cause) {
    if (faultKind(cause) === 'damaged') send('dm', 'backups.damage', null);
    fault = `No backup was made. ${messageOf(cause)}`;
    throw new Failure(fault, { cause });
  } finally {
    send('dm', 'backups.changed', null);
  }
}
