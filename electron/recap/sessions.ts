import { standingSteps } from '@shared/log';
import type { Fact } from '@shared/schema/fact';
import type { LogStep } from '@shared/schema/log';

/** Longer than any evening's talk between two fights, and shorter than a night's sleep. */
const breakMs = 6 * 60 * 60 * 1000;

export interface Session {
  /** The step that it began with. */
  session: number;
  at: number;
  facts: Fact[];
}

/** Takes the log newest first, and gives its sessions oldest first. */
export function sessionsOf(log: LogStep[]): Session[] {
  const sessions: Session[] = [];
  let lastAt = -Infinity;
  for (const { step, at, entries } of standingSteps(log).reverse()) {
    const facts = entries.flatMap((entry) => entry.facts ?? []);
    if (facts.length === 0) continue;
    if (Math.abs(at - lastAt) > breakMs) sessions.push({ session: step, at, facts: [] });
    sessions.at(-1)?.facts.push(...facts);
    lastAt = at;
  }
  return sessions;
}
