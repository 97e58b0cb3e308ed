import { basename, extname } from 'node:path';
import type { ReadTable } from '@shared/ipc/transfer';
import { chooseToOpen } from '../../shell/file-dialogs';
import { readTextFile } from '../formats/common/file';
import { readInjuryTable } from '../formats/injury-table/read';

export { readInjuryTable };

export async function chooseInjuryTable(): Promise<ReadTable | null> {
  const path = await chooseToOpen({ title: 'Import a table', properties: ['openFile'] });
  if (!path) return null;
  const name = basename(path, extname(path)).trim().slice(0, 190);
  return readInjuryTable(await readTextFile(path), name || undefined);
}
