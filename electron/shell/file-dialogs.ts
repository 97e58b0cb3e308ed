import { dirname, join } from 'node:path';
import { app, dialog, type OpenDialogOptions } from 'electron';
import { fileNameOf } from './file-name';
import { windowsOf } from './windows';

/** By the dialog's title. Left to itself, Electron would open each one in Downloads every time. */
const lastFolders = new Map<string, string>();

const folderFor = (title: string) => lastFolders.get(title) ?? app.getPath('documents');

function remember(title: string, path: string | undefined): string | null {
  if (path) lastFolders.set(title, dirname(path));
  return path || null;
}

/** The file or folder that the DM chose, or null. */
export async function chooseToOpen(
  options: OpenDialogOptions & { title: string },
): Promise<string | null> {
  const [window] = windowsOf('dm');
  if (!window) return null;
  const { title, defaultPath = folderFor(title) } = options;
  const { filePaths } = await dialog.showOpenDialog(window, { ...options, defaultPath });
  return remember(title, filePaths[0]);
}

/** Where the DM wants a file saved, or null. `name` may be any text. */
export async function chooseToSave(
  title: string,
  name: string,
  type: { name: string; extension: string },
): Promise<string | null> {
  const [window] = windowsOf('dm');
  if (!window) return null;
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: join(folderFor(title), `${fileNameOf(name)}.${type.extension}`),
    filters: [{ name: type.name, extensions: [type.extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  return canceled ? null : remember(title, filePath);
}
