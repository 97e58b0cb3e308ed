import { alike } from '@shared/patch';
import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import { answeredBy } from './inputs';
import type { Input } from './inputs';
import { questionKey } from './meanings';
import type { QuestionKey } from './meanings';
import { passesTime, reach } from './rewind';

/** What each undo step hands on to the next, so that no command has to look back through the journal. */
export interface Trail {
  /** The latest step that dealt a hit. */
  hitAt?: number | undefined;
  /** Open questions that an amendment raised, each with that amendment's step. */
  belated?: { key: QuestionKey; step: number }[] | undefined;
}

export const canAmend = (step: number, { hitAt }: Trail = {}): boolean =>
  hitAt !== undefined && step - hitAt < reach;

const keysIn = (campaign: Campaign): QuestionKey[] =>
  campaign.questions.flatMap((question) =>
    question.kind === 'time' || question.kind === 'step' ? [] : questionKey(campaign, question),
  );

/** `amended` is the campaign before the step, when that step is an amendment. */
export function trailAfter(
  { hitAt, belated = [] }: Trail = {},
  { step, inputs }: { step: number; inputs: Input[] },
  after: Campaign,
  amended?: Campaign,
): Trail {
  if (passesTime(inputs)) return {};
  const asked = amended && keysIn(amended);
  const open = (asked || belated.length ? keysIn(after) : []).flatMap((key) => {
    const old = belated.find((each) => alike(each.key, key));
    return old ?? (asked?.every((other) => !alike(other, key)) ? { key, step } : []);
  });
  return {
    hitAt: inputs.some(({ hits }) => hits) ? step : hitAt,
    belated: open.length ? open : undefined,
  };
}

/** The step of the amendment that raised the question which this command answers, if one did. */
export function amendmentAsking(campaign: Campaign, command: Command, { belated }: Trail = {}) {
  const key = belated && answeredBy(campaign, command);
  return belated?.find((each) => alike(each.key, key))?.step;
}
