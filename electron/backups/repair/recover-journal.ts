import { LogStep } from '@shared/schema/log';
import { upgradeLogStep } from '@shared/upgrades/upgrade';
import { plural } from '@shared/words';
import type { StoredCampaign } from '../../store/campaigns';
import { hasShape } from '../../store/contents';
import { lastShared } from './replay';
import type { Traces } from './traces';

type Journal = Pick<StoredCampaign, 'steps' | 'log'>;

/** The damaged database's entries, and the backup's from before the two part. */
const merged = <T>(found: Map<number, T>, backup: Map<number, T> | undefined, shared: number) =>
  new Map([...[...(backup ?? [])].filter(([step]) => step <= shared), ...found]);

const inOrder = <T>(entries: Map<number, T>): [number, T][] =>
  [...entries].sort(([a], [b]) => a - b);

/** The undo steps on either side of the present one, as far as none is missing, and the log. */
export function recoverJournal(
  found: Traces,
  backup: Traces | undefined,
  step: number,
  format: number,
): Journal & { losses: string[] } {
  const shared = backup ? lastShared(found, backup, step) : -1;
  const addsUp = (table: 'steps' | 'log', entries: Map<number, unknown>) =>
    found.addsUp(
      table,
      [...entries].map(([at, entry]) => [at, JSON.stringify(entry)]),
    );
  const isSound = ([, entry]: [number, LogStep]) =>
    hasShape(LogStep, upgradeLogStep(entry, format));

  const allSteps = addsUp('steps', found.steps)
    ? found.steps
    : merged(found.steps, backup?.steps, shared);
  let [first, last] = [step + 1, step];
  while (allSteps.has(first - 1)) first--;
  while (allSteps.has(last + 1)) last++;
  const steps = inOrder(allSteps).filter(([at]) => at >= first && at <= last);
  const log = merged(new Map([...found.log].filter(isSound)), backup?.log, shared);

  const losses = [];
  const undoIsWhole = addsUp('steps', found.steps) || addsUp('steps', allSteps);
  const undoIsCut = undoIsWhole === false || steps.length < allSteps.size;
  const reach =
    first > step ? 'starts afresh' : `reaches back only ${plural(step + 1 - first, 'step')}`;
  if (undoIsCut && first > 1) losses.push(`undo ${reach}`);
  else if (undoIsCut) losses.push('some undone steps cannot be redone');

  // The indexes list a step twice if it had lines in the log, or once if undo no longer reached it.
  const known = [...found.steps.keys(), ...(backup?.steps.keys() ?? [])];
  const undoFrom = known.length ? Math.min(...known) : 0;
  const unread = [...Map.groupBy(found.listedSteps, (at) => at)].filter(
    ([at, { length }]) => at <= step && !log.has(at) && length > (at >= undoFrom ? 1 : 0),
  );
  const logIsWhole = addsUp('log', log);
  if (!logIsWhole && unread.length) losses.push(`its log lacks ${plural(unread.length, 'step')}`);
  else if (logIsWhole === false && (undoIsCut || last === step))
    losses.push('part of its log is missing');

  // What could be redone must bring its lines back, so redo ends where they may be lost.
  const end = logIsWhole === false ? step : last;
  if (end < last && !undoIsCut) losses.push('undone steps cannot be redone');
  const upToEnd = <T>(entries: [number, T][]) =>
    entries.flatMap(([at, one]) => (at <= end ? [one] : []));
  return { steps: upToEnd(steps), log: upToEnd(inOrder(log)), losses };
}
