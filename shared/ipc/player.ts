import * as v from 'valibot';
import type { SeenTurn } from '../schema/encounter';
import type { InjuryLevel } from '../vocabulary';
import { request } from './request';

/** What the table may know of a character's body. */
export interface SeenHealth {
  hp: number;
  maxHp: number;
  tempHp: number;
  /** Only while it is making them. */
  deathSaves: { successes: number; failures: number } | null;
  stable: boolean;
  /** `course` is null for an Injury Chart injury. */
  injuries: {
    name: string;
    course: { severity: number; duration: number } | null;
    effects: string[];
  }[];
}

/** It has no id, letter or initiative: gaps in those would give hidden creatures away. */
export interface SeenCreature {
  name: string;
  party: boolean;
  /** Dead, and so passed over in the order. */
  fallen: boolean;
  level: { name: InjuryLevel; label: string; stale: boolean } | null;
  conditions: string[];
  health: SeenHealth | null;
}

/** All that the players' window is ever told. */
export interface PlayersView {
  /** Null out of a fight. */
  fight: SeenTurn | null;
  creatures: SeenCreature[];
  /** Newest first. */
  announcements: string[];
}

export const playerRequests = {
  /** Opens the players' window or closes it, and says where it now is. */
  'players.toggle': request<'closed' | 'window' | 'fullScreen'>()(v.void()),
};

export interface PlayerEvents {
  'players.view': PlayersView;
}
