import type { Exportable } from '@shared/ipc/transfer';
import { Refusal } from '@shared/refusal';
import { detailOf, messageOf } from '../shell/log';
import type { ComparedImport } from './import/plan';
import { withReader } from '../store/read-only';
import { takenApart } from './parts';
import type { Part } from './parts';

// The utility process that reads or writes one file, so that no window waits for it.

export type Source = { path: string } | { bytes: ArrayBuffer } | { text: string };
export type Job = { read: Source } | { write: Exportable; campaignId: string; path: string };
export type Report =
  | { progress: { done: number; total: number } }
  | { part: Part }
  | { fault: string; cause: string | null }
  | { finished: ComparedImport | null };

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
  const { outline, parts } = takenApart(
    await withReader((db) => compareWithLibrary(importable, db)),
  );
  for (const part of parts) report({ part });
  report({ finished: outline });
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
