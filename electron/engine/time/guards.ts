import { Refusal } from '@shared/refusal';
import { runningFightOf } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import type { Draft } from '../core/draft';
import { isTimePassing } from '../core/report';

export function requireNoFight(draft: Draft, what: string): void {
  if (runningFightOf(draft.campaign))
    throw new Refusal(`${what} during a fight. End or pause it first.`);
}

export function requireStoppedClock(draft: Draft): void {
  if (isTimePassing(draft.campaign))
    throw new Refusal('Time is still passing. Answer the rolls that are due first.');
}

/** Time that is held up for a roll which the DM skips goes on without it. */
export function excuseFromRolls(draft: Draft, { id }: Creature): void {
  draft.campaign.questions = draft.campaign.questions.map((due) =>
    due.kind === 'time' ? { ...due, excused: [...(due.excused ?? []), id] } : due,
  );
}
