import { dirname, join } from 'node:path';
import { app, dialog } from 'electron';
import type { PrintOrder, SheetData } from '@shared/ipc/print';
import { windowsOf } from '../shell/windows';
import { currentCampaign } from '../campaign/current';
import { pdfOf, sendToPrinter } from './print-window';
import { savePdf } from './save-pdf';
import { sheetData } from './sheet-data';

let lastFolder: string | undefined;

export const dataFor = (order: PrintOrder): SheetData =>
  sheetData(order, currentCampaign()?.campaign ?? null);

export const print = (order: PrintOrder): Promise<boolean> => sendToPrinter(dataFor(order));

/** Asks where, and saves there. Null when the DM cancels. */
export async function saveAs(order: PrintOrder): Promise<string | null> {
  const data = dataFor(order);
  const [window] = windowsOf('dm');
  if (!window) return null;
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'Save as PDF',
    defaultPath: join(lastFolder ?? app.getPath('documents'), `woundkeeper-${order.sheet}.pdf`),
    filters: [{ name: 'PDF', extensions: ['pdf'] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return null;
  await savePdf(filePath, await pdfOf(data));
  lastFolder = dirname(filePath);
  return filePath;
}
