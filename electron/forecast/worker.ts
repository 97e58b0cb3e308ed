// A thread that plays runs until none is left.
import { parentPort, workerData } from 'node:worker_threads';
import { Counts } from './counts';
import { playerOf } from './runs';
import type { Job } from './runs';

export interface Work {
  job: Job;
  /** Shared by all the threads: how many runs they have taken. */
  taken: Int32Array;
}

/** In milliseconds. */
const reportGap = 100;

const { job, taken } = workerData as Work;
const play = playerOf(job);
const counts = new Counts();
let reportAt = performance.now() + reportGap;

function report(): void {
  if (counts.of('runs')) parentPort?.postMessage(counts.sums);
  counts.sums.clear();
  reportAt = performance.now() + reportGap;
}

for (let run; (run = Atomics.add(taken, 0, 1)) < job.runs;) {
  play(run, counts);
  if (performance.now() >= reportAt) report();
}
report();
