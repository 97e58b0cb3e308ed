import { existsSync, realpathSync, statSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { Refusal } from '@shared/refusal';

const causes: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'the name is too long',
};

/** Writes a file that the DM named, whole or not at all, and never over the database. */
export async function saveFile(
  path: string,
  content: string | Buffer,
  databasePath: string,
): Promise<void> {
  try {
    if (existsSync(path)) {
      if (!statSync(path).isFile()) throw new Refusal('it is not a file');
      if (existsSync(databasePath) && realpathSync(path).startsWith(realpathSync(databasePath)))
        throw new Refusal('it holds your campaigns');
    }
    await writeFileAtomic(path, content);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const cause = error instanceof Refusal ? error.message : causes[code];
    throw new Refusal(
      `“${path}” could not be written: ${cause ?? 'the disk did not take it'}. Nothing was changed.`,
    );
  }
}
