import { Refusal } from '@shared/refusal';
import { runningFightOf } from '@shared/rules/roster';
import type { Scene } from '../core/draft';

export function requirePeace(scene: Scene, what: string): void {
  if (runningFightOf(scene.campaign))
    throw new Refusal(`${what} during a fight. End or pause it first.`);
}

export function requireStoppedClock(scene: Scene): void {
  if (scene.timeIsPassing)
    throw new Refusal('Time is still passing. Answer the rolls that are due first.');
}
