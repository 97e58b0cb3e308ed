import writeFileAtomic from 'write-file-atomic';
import { Refusal } from '@shared/refusal';
import { messageOf } from '../shell/log';

const causes: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'that is the name of a folder',
  EACCES: 'you may not write there',
  EPERM: 'you may not write there, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'the name is too long',
};

/** Writes the whole file or nothing, so a failure leaves an earlier one as it was. */
export async function savePdf(path: string, pdf: Buffer): Promise<void> {
  try {
    await writeFileAtomic(path, pdf);
  } catch (error) {
    const cause = causes[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new Refusal(`Could not save ${path}: ${cause}. Nothing was changed.`);
  }
}
