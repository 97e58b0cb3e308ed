import { dataFolder } from '../store/data-folder';
import { databaseFile } from '../store/database';
import { saveFile } from '../store/save-file';

export const savePdf = (path: string, pdf: Buffer): Promise<void> =>
  saveFile(path, pdf, databaseFile(dataFolder()));
