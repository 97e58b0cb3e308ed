import type { WebContents } from 'electron';
import { orientationOf, type SheetData } from '@shared/ipc/print';
import { Failure, Refusal } from '@shared/refusal';
import { handle } from '../shell/ipc';
import { createWindow } from '../shell/windows';

let layingOut: Promise<unknown> = Promise.resolve();

/** Lays the pages out in a hidden window, which lasts for as long as `use` takes. */
async function withPages<T>(data: SheetData, use: (pages: WebContents) => Promise<T>): Promise<T> {
  const before = layingOut;
  const { promise: laidOut, resolve, reject } = Promise.withResolvers<void>();
  // A request does not say which hidden window sent it, so they take turns.
  layingOut = laidOut.catch(() => {});
  await before;

  const fail = (cause: string) =>
    reject(new Failure('The pages could not be laid out. The error log has the cause.', { cause }));
  handle({
    'sheets.data': () => data,
    'sheets.done': ({ fault }) => (fault === null ? resolve() : fail(fault)),
  });
  const window = createWindow('sheets', {
    show: false,
    backgroundColor: '#fff',
    webPreferences: { backgroundThrottling: false },
  });
  window.webContents.once('render-process-gone', (_event, { reason }) => fail(reason));
  window.webContents.once('did-fail-load', (_event, _code, description) => fail(description));
  try {
    await laidOut;
    return await use(window.webContents);
  } finally {
    if (!window.isDestroyed()) window.destroy();
  }
}

export const pdfOf = (data: SheetData): Promise<Buffer> =>
  withPages(data, (pages) =>
    pages.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      // The encounter sheet is a form for a pencil, and tagging its cells would double the time.
      generateTaggedPDF: data.sheet !== 'encounter',
    }),
  );

/** Opens the system's print dialog. False when the DM cancels it. */
export const sendToPrinter = (data: SheetData): Promise<boolean> =>
  withPages(data, (pages) => {
    const { promise, resolve, reject } = Promise.withResolvers<boolean>();
    pages.print(
      {
        pageSize: data.paper === 'a4' ? 'A4' : 'Letter',
        landscape: orientationOf(data) === 'landscape',
        duplexMode: data.sheet === 'pamphlet' ? 'shortEdge' : 'simplex',
        margins: { marginType: 'none' },
        printBackground: true,
      },
      (printed, reason) => {
        if (printed || /cancel/i.test(reason)) return resolve(printed);
        reject(new Refusal(`Nothing was printed: ${reason}. You can save a PDF and print that.`));
      },
    );
    return promise;
  });
