import { join } from 'node:path';
import { utilityProcess } from 'electron';
import { Failure } from '@shared/refusal';
import { StoreFault } from '../store/faults';
import type { Jobs } from './worker';

/** An entry of the main build. */
const workerPath = join(__dirname, 'backups.cjs');

let queue: Promise<unknown> = Promise.resolve();

/** Runs a job in a utility process, after those before it. */
export function inBackground<Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<ReturnType<Jobs[Job]>> {
  const run = () =>
    new Promise<ReturnType<Jobs[Job]>>((resolve, reject) => {
      const worker = utilityProcess.fork(workerPath, [], { serviceName: 'Woundkeeper backups' });
      worker.once('message', ({ value, kind, message, cause }) => {
        if (value) resolve(value);
        else
          reject(kind ? new StoreFault(kind, { message, cause }) : new Failure(message, { cause }));
        worker.kill();
      });
      worker.once('exit', () => reject(new Failure('The backup process stopped early.')));
      worker.postMessage({ job, args });
    });
  const result = queue.then(run, run);
  queue = result;
  return result;
}
