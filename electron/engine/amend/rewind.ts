import { applyPatches } from '@shared/patch';
import type { Patch } from '@shared/patch';
import { Refusal } from '@shared/refusal';
import type { Campaign } from '@shared/schema/campaign';
import type { Input } from './inputs';

/** How many steps may lie between a hit and its amendment. */
export const reach = 50;

/** An amendment that would not give what playing it right would have. Nothing is changed. */
export class CannotAmend extends Refusal {}

export interface PlayedStep {
  step: number;
  inverse: Patch[];
  inputs: Input[];
  /** An amendment stands for all the steps from `from` on, and `patches` lead back to before them. */
  rewind?: { from: number; patches: Patch[] } | undefined;
}

export interface Journal {
  campaign: Campaign;
  step: number;
  stepAt: (step: number) => PlayedStep | null;
}

export const passesTime = (inputs: Input[]): boolean =>
  inputs.some(({ command }) => command.type === 'passTime');

/** The steps that can be played again, newest first. */
export function* stepsInReach({ step, stepAt }: Journal): Generator<PlayedStep> {
  for (let at = step; at > step - reach;) {
    const played = stepAt(at);
    if (!played || passesTime(played.inputs)) return;
    yield played;
    at = (played.rewind?.from ?? at) - 1;
  }
}

export interface Rewound {
  start: Campaign;
  /** The first step that is played again. */
  from: number;
  inputs: Input[];
}

/** Goes back to before the latest step that `isFirst` accepts. */
export function rewind(journal: Journal, isFirst: (step: PlayedStep) => boolean): Rewound {
  let start = journal.campaign;
  const inputs: Input[] = [];
  for (const played of stepsInReach(journal)) {
    start = applyPatches(start, played.rewind?.patches ?? played.inverse);
    inputs.unshift(...played.inputs);
    if (isFirst(played)) return { start, inputs, from: played.rewind?.from ?? played.step };
  }
  throw new CannotAmend('There is no recent hit to amend.');
}
