import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Counts } from './counts';
import type { Plan } from './plans';
import type { Work } from './worker';

/** An entry of the main build, so that it shares the engine's chunks. */
const workerPath = join(__dirname, 'forecast.cjs');

/** Each must load the engine and warm up, so more would not pay. */
const mostWorkers = 8;

export interface Watch<Forecast> {
  signal?: AbortSignal;
  onProgress?: (soFar: Forecast) => void;
}

/** Shares a plan's runs among threads. Gives null if it was called off. */
export async function forecast<Forecast>(
  { job, read }: Plan<Forecast>,
  { signal, onProgress }: Watch<Forecast> = {},
): Promise<Forecast | null> {
  if (signal?.aborted) return null;
  const workerData: Work = { job, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const length = Math.min(availableParallelism(), mostWorkers, job.runs);
  const workers = Array.from({ length }, () => new Worker(workerPath, { workerData }));
  const counts = new Counts();
  return new Promise<Forecast | null>((resolve, reject) => {
    signal?.addEventListener('abort', () => resolve(null));
    for (const worker of workers)
      worker.on('error', reject).on('message', (sums: Counts['sums']) => {
        for (const [name, amount] of sums) counts.add(name, amount);
        if (counts.of('runs') === job.runs) resolve(read(counts));
        else if (!signal?.aborted) onProgress?.(read(counts));
      });
  }).finally(() => Promise.all(workers.map((worker) => worker.terminate())));
}
