import { serialOf } from '@shared/rules/ids';
import { openEncounterOf } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { Blow } from '@shared/schema/hit';
import type { Impact, Result } from '@shared/schema/result';
import type { Draft } from '../core/draft';
import { asLine } from '../core/limits';

// The campaign holds the results of the latest gesture, for the DM to read out and to react to.

const mostResults = 100;

/** Keeps the results of one gesture, and of any that still has steps to play. */
export function keepResultsOf({ campaign }: Draft, serial?: number): void {
  if (campaign.results.length === 0) return;
  const underWay = campaign.questions.filter(({ kind }) => kind === 'step');
  const kept = [serial, ...underWay.map(({ id }) => serialOf(id))];
  campaign.results = campaign.results.filter(({ id }) => kept.includes(serialOf(id)));
}

export function addResult(draft: Draft, result: Result): void {
  // The next step of a gesture may ask whether this one hit.
  if (!draft.reported) return void (draft.campaign.results = [result]);
  keepResultsOf(draft, serialOf(result.id));
  draft.campaign.results = [...draft.campaign.results, result].slice(-mostResults);
}

/** The result of a roll that is aimed at nobody. */
export function addBareResult(
  draft: Draft,
  { outcome, working, ...whose }: Pick<Result, 'name' | 'byId'> & NonNullable<Result['rolled']>,
): void {
  const rolled = { outcome, working: asLine(working) };
  addResult(draft, { ...whose, id: draft.newId('r'), rolled, impacts: [] });
}

/** Adds to what a hit has done to one target, if its result is still shown. */
export function noteImpact(
  { campaign }: Draft,
  { hitId }: Blow,
  targetId: string,
  change: (impact: Impact) => Partial<Impact>,
): void {
  const at = campaign.results.findLastIndex(({ id }) => id === hitId);
  const result = campaign.results[at];
  if (!result) return;
  const impacts = result.impacts.map((each) =>
    each.id === targetId ? { ...each, ...change(each) } : each,
  );
  campaign.results = campaign.results.with(at, { ...result, impacts });
}

/** A result goes with its turn, unless the gesture that made it also ended that turn. */
export function retireResults(draft: Draft, before: Campaign): void {
  if (before.results.length === 0 || draft.campaign.results !== before.results) return;
  const [was, now] = [openEncounterOf(before), openEncounterOf(draft.campaign)];
  if (was?.id !== now?.id || was?.round !== now?.round || was?.activeId !== now?.activeId)
    keepResultsOf(draft);
}
