import { join } from 'node:path';
import { utilityProcess } from 'electron';
import { Failure, Refusal } from '@shared/refusal';
import type { ComparedImport } from './import/plan';
import type { LibraryArrival } from './import/library-clashes';
import type { Job, Report } from './worker';

/** An entry of the main build, so that it shares its chunks with the command line. */
const workerPath = join(__dirname, 'transfer.cjs');

interface Watch {
  signal?: AbortSignal;
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** Runs a job in a process of its own. Gives what it read: null if it wrote, or was called off. */
export function runJob(
  job: Job,
  { signal, onProgress }: Watch = {},
): Promise<ComparedImport | null> {
  const worker = utilityProcess.fork(workerPath, [], { serviceName: 'Woundkeeper files' });
  const library: LibraryArrival[] = [];
  return new Promise<ComparedImport | null>((resolve, reject) => {
    signal?.addEventListener('abort', () => resolve(null));
    worker.on('exit', () =>
      reject(new Failure('The work stopped short, perhaps for lack of memory.')),
    );
    worker.on('message', (report: Report) => {
      if ('progress' in report) onProgress?.(report.progress);
      else if ('library' in report) library.push(...report.library);
      else if ('fault' in report)
        reject(new (report.cause ? Failure : Refusal)(report.fault, { cause: report.cause }));
      else resolve(report.finished && { ...report.finished, library });
    });
    worker.postMessage(job);
  }).finally(() => (worker.pid ? worker.kill() : worker.once('spawn', () => worker.kill())));
}
