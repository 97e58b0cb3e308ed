import type { Exportable } from '@shared/ipc/transfer';
import { Refusal } from '@shared/refusal';
import { detailOf, messageOf } from '../shell/log';
import type { ComparedImport } from './import/plan';
import { withReader } from '../store/read-only';
import type { LibraryArrival } from './import/library-clashes';

// The utility process that reads or writes one file, so that no window waits for it.

export type Source = { path: string } | { bytes: ArrayBuffer } | { text: string };
export type Job = { read: Source } | { write: Exportable; campaignId: string; path: string };
export type Report =
  | { progress: { done: number; total: number } }
  | { library: LibraryArrival[] }
  | { fault: string; cause: string | null }
  | { finished: Omit<ComparedImport, 'library'> | null };

/** Small enough for the main process to take in between two frames. */
const batch = 100;
/** In milliseconds. Each report redraws the dialog. */
const progressGap = 150;

const report = (message: Report) => process.parentPort.postMessage(message);

async function textIn(source: Source): Promise<string> {
  if ('text' in source) return source.text;
  const { readTextFile, textOf } = await import('./formats/common/file');
  return 'path' in source ? readTextFile(source.path) : textOf(Buffer.from(source.bytes));
}

async function read(source: Source): Promise<void> {
  const { readImportable } = await import('./import/read');
  const { compareWithLibrary } = await import('./import/library-clashes');
  let reportedAt = 0;
  const importable = await readImportable(await textIn(source), (done, total) => {
    if (done < total && Date.now() < reportedAt + progressGap) return;
    reportedAt = Date.now();
    report({ progress: { done, total } });
  });
  const { library, ...rest } = await withReader((db) => compareWithLibrary(importable, db));
  for (let at = 0; at < library.length; at += batch)
    report({ library: library.slice(at, at + batch) });
  report({ finished: rest });
}

async function carryOut(job: Job): Promise<void> {
  if ('read' in job) return read(job.read);
  const { exportText } = await import('./export/export');
  const { saveFile } = await import('../store/save-file');
  await withReader(async (db, file) => {
    if (!db) throw new Refusal('There is nothing to export yet.');
    await saveFile(job.path, await exportText(db, job.campaignId, job.write), file);
  });
  report({ finished: null });
}

process.parentPort.once('message', ({ data }) => {
  carryOut(data).catch((error) =>
    report({ fault: messageOf(error), cause: error instanceof Refusal ? null : detailOf(error) }),
  );
});
