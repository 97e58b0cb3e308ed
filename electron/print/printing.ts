import type { PrintOrder, SheetData } from '@shared/ipc/print';
import { chooseToSave } from '../shell/file-dialogs';
import { currentCampaign } from '../campaign/current';
import { pdfOf, sendToPrinter } from './print-window';
import { savePdf } from './save-pdf';
import { sheetData } from './sheet-data';

export const dataFor = (order: PrintOrder): SheetData =>
  sheetData(order, currentCampaign()?.campaign ?? null);

export const print = (order: PrintOrder): Promise<boolean> => sendToPrinter(dataFor(order));

/** Asks where, and saves there. Null when the DM cancels. */
export async function saveAs(order: PrintOrder): Promise<string | null> {
  const data = dataFor(order);
  const path = await chooseToSave('Save as PDF', `woundkeeper-${order.sheet}`, {
    name: 'PDF',
    extension: 'pdf',
  });
  if (path) await savePdf(path, await pdfOf(data));
  return path;
}
