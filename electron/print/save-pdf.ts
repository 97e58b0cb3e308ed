import { existsSync, realpathSync, statSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { Refusal } from '@shared/refusal';
import { dataFolder } from '../shell/data-folder';
import { messageOf } from '../shell/log';
import { databaseFile } from '../store/database';

const causes: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EACCES: 'you may not write there',
  EPERM: 'you may not write there, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'the name is too long',
};

function holdsCampaigns(path: string): boolean {
  const database = databaseFile(dataFolder());
  return existsSync(database) && realpathSync(path).startsWith(realpathSync(database));
}

/** Writes the whole file or nothing, so a failure leaves an earlier one as it was. */
export async function savePdf(path: string, pdf: Buffer): Promise<void> {
  try {
    if (existsSync(path) && !statSync(path).isFile()) throw new Error('it is not a file');
    if (existsSync(path) && holdsCampaigns(path)) throw new Error('it holds your campaigns');
    await writeFileAtomic(path, pdf);
  } catch (error) {
    const cause = causes[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new Refusal(`Could not save ${path}: ${cause}. Nothing was changed.`);
  }
}
