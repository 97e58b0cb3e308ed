import { alike, applyPatches } from '@shared/patch';
import type { Campaign } from '@shared/schema/campaign';
import type { Step } from '../../store/journal';
import { campaignOf } from '../../store/records';
import type { Traces } from './traces';

// The undo steps hold every change since the backup, so they can make a lost record again.

const serialAfter = ({ forward }: Step) =>
  forward.findLast(({ path }) => path[0] === 'serial')?.value;

/** Whether the campaign, as far as it is known, is as this step left it. */
const follows = (known: Campaign, { forward }: Step) => alike(applyPatches(known, forward), known);

/** Where the campaign stood in its journal. Without its own row, its records and steps show that. */
export function stepReached(found: Traces, backup: Traces | undefined): number {
  if (found.head) return found.head[1];
  const known = campaignOf(found.records);
  const steps = [...found.steps.values()].sort((a, b) => a.step - b.step);
  const isUndone = (step: Step) =>
    Number(serialAfter(step)) > known.serial ||
    (serialAfter(step) === undefined &&
      !follows(known, step) &&
      follows(known, { ...step, forward: step.inverse }));
  // An amendment takes no serial, so it is judged by what it changed.
  const played = steps.findLastIndex((step) => Number(serialAfter(step)) <= known.serial);
  const undone = steps.slice(played + 1).find(isUndone);
  if (undone) return undone.step - 1;
  return Math.max(0, steps.at(-1)?.step ?? backup?.head?.[1] ?? 0, ...found.log.keys());
}

/** The last step that both have in common. After it the DM undid, or played on. */
export function lastShared(found: Traces, backup: Traces, step: number): number {
  const differs = (at: number) =>
    found.steps.has(at) &&
    backup.steps.has(at) &&
    !alike(found.steps.get(at), backup.steps.get(at));
  let shared = Math.min(step, backup.head?.[1] ?? 0);
  while (differs(shared)) shared--;
  return shared;
}

export interface Replayed {
  /** With no backup, or with steps missing, some of its records are only fragments. */
  campaign: Campaign;
  /** No step was missing, so every whole record in it is as last played. */
  unbroken: boolean;
}

/** Takes the backup's campaign back to where the two part, and then forward to `step`. */
export function replay(found: Traces, backup: Traces | undefined, step: number): Replayed {
  let campaign = campaignOf(backup?.records ?? []);
  let unbroken = true;
  const from = backup
    ? lastShared(found, backup, step)
    : Math.min(step + 1, ...found.steps.keys()) - 1;
  for (let at = backup?.head?.[1] ?? 0; at > from; at--) {
    const inverse = backup?.steps.get(at)?.inverse;
    if (inverse) campaign = applyPatches(campaign, inverse);
    else unbroken = false;
  }
  for (let at = from + 1; at <= step; at++) {
    const played = found.steps.get(at);
    const next = applyPatches(campaign, played?.forward ?? []);
    // A step that does not undo to where it started was played from some other state.
    if (!played || (backup && !alike(applyPatches(next, played.inverse), campaign)))
      unbroken = false;
    campaign = next;
  }
  return { campaign, unbroken };
}
