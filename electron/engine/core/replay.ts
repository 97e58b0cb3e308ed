import type { Amendment } from '@shared/ipc/campaign';
import type { Hit } from '@shared/schema/hit';
import type { Draft } from './draft';

/** What the DM has put right about one hit. */
export interface Correction {
  /** Takes the place of the hit that was typed or rolled. */
  hit?: Hit | undefined;
  /** Takes the place of the target of an attack that missed, and of its roll. */
  attack?: Amendment['attack'];
  /** The names of reactions, by the id of the target that takes each. */
  reactions?: Record<string, string>;
}

/** Whose turn it is. */
export interface Marker {
  encounterId: string;
  round: number;
  activeId: string;
}

/** How a command is played again, after a hit has been amended. */
export interface Replay {
  serial: number;
  /** By hit id. */
  corrections?: ReadonlyMap<string, Correction>;
  /** Where the command left the turn the first time. It stops there even for the dead. */
  marker?: Marker | undefined;
  /** Called as each hit is about to land. */
  beforeHit?(draft: Draft, hitId: string): void;
  /** Called instead of refusing, when a hit's target can no longer take its reaction. */
  withoutReaction?(hitId: string, why: string): void;
  /** Called once the command and all that it raised are settled. */
  finish?(draft: Draft): void;
}
