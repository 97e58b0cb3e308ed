import { Refusal } from '@shared/refusal';
import { runningFightOf } from '@shared/rules/roster';
import type { Draft } from '../core/draft';

export function requireNoFight(draft: Draft, what: string): void {
  if (runningFightOf(draft.campaign))
    throw new Refusal(`${what} during a fight. End or pause it first.`);
}

export function requireStoppedClock(draft: Draft): void {
  if (draft.timeIsPassing)
    throw new Refusal('Time is still passing. Answer the rolls that are due first.');
}
