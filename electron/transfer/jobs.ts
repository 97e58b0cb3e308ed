import { join } from 'node:path';
import { utilityProcess } from 'electron';
import { Failure, Refusal } from '@shared/refusal';
import type { ComparedImport } from './import/plan';
import { putTogether } from './parts';
import type { Part } from './parts';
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
  const parts: Part[] = [];
  return new Promise<ComparedImport | null>((resolve, reject) => {
    signal?.addEventListener('abort', () => resolve(null));
    worker.on('exit', () =>
      reject(new Failure('The work stopped short, perhaps for lack of memory.')),
    );
    worker.on('message', (report: Report) => {
      if ('progress' in report) onProgress?.(report.progress);
      else if ('part' in report) parts.push(report.part);
      else if ('fault' in report)
        reject(new (report.cause ? Failure : Refusal)(report.fault, { cause: report.cause }));
      else resolve(putTogether(report.finished, parts));
    });
    worker.postMessage(job);
  }).finally(() => (worker.pid ? worker.kill() : worker.once('spawn', () => worker.kill())));
}
