import type { PrintedInjury } from '@shared/ipc/print';
import { momentOf, runNeeded } from '@shared/rules/injuries/recovery';

export const trackerRows = 5;
export const trackerStrips = 5;
const severityBoxes = 8;
const durationBoxes = 5;
const weekTicks = 4;

export interface Track {
  /** Whether each box is filled, from 1 up. */
  filled: boolean[];
  /** A value that the boxes cannot show. */
  beside: string;
}

const track = (boxes: number, filled: (box: number) => boolean, beside: string): Track => ({
  filled: Array.from({ length: boxes }, (_, index) => filled(index + 1)),
  beside,
});

/** The highest open Severity box and the lowest open Duration box are today's values. */
export function tracksOf(
  injury: PrintedInjury | null,
): Record<'severity' | 'duration' | 'weeks', Track> {
  const { severity, duration, run } = injury ?? { severity: severityBoxes, duration: 1, run: 0 };
  const past = (value: number, boxes: number) => (value > boxes ? String(value) : '');
  const needed = momentOf(duration) === 'week' ? runNeeded(duration) : 0;
  return {
    severity: track(severityBoxes, (box) => box > severity, past(severity, severityBoxes)),
    duration: track(durationBoxes, (box) => box < duration, past(duration, durationBoxes)),
    weeks: track(weekTicks, (tick) => tick <= run, needed ? `${run} of ${needed}` : ''),
  };
}
