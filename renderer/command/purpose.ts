import type { Casting } from '@shared/schema/command';
import { line } from './line.svelte';

/** What a line was opened for, beyond what its text says. */
interface Purpose {
  /** A spell that is cast once its creature has been chosen. */
  casting?: Casting;
  /** Whom that spell changes. */
  targetIds?: string[];
  summons?: boolean;
  legendary?: boolean;
}

let waiting: Purpose = {};

export function startLineFor(text: string, actorId: string, purpose: Purpose): void {
  waiting = purpose;
  line.start(text, { actorId });
}

/** For the mode that opens. It is handed over once, so that no later line inherits it. */
export function takePurpose(): Purpose {
  const purpose = waiting;
  waiting = {};
  return purpose;
}
