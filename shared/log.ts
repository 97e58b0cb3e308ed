import type { LogStep } from './schema/log';

/** Leaves out the steps that an amended hit replaced. Takes and gives the newest first. */
export function standingSteps(steps: readonly LogStep[]): LogStep[] {
  let replacedFrom = Infinity;
  return steps.filter(({ step, replacesFrom }) => {
    const stands = step < replacedFrom;
    replacedFrom = Math.min(replacedFrom, replacesFrom ?? Infinity);
    return stands;
  });
}
