import * as v from 'valibot';
import type { Emblem } from '../portraits/emblem';
import type { SeenTurn } from '../schema/encounter';
import type { BodyPart, InjuryLevel, Side } from '../vocabulary';
import { request } from './request';

/** What the table may know of a character's body. */
export interface SeenHealth {
  hp: number;
  maxHp: number;
  tempHp: number;
  /** What it will return to, while it has a form's hit points. */
  own: { hp: number; maxHp: number } | null;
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

export interface SeenFace {
  emblem: Emblem;
  /** A key to a picture, which is sent apart and only once. */
  portrait: string | null;
}

/** It has no id, letter or initiative: gaps in those would give hidden creatures away. */
export interface SeenCreature {
  name: string;
  face: SeenFace;
  /** A character. */
  party: boolean;
  /** A character, or anyone else on the party's side. */
  ally: boolean;
  /** When it shares a turn: the position of the first of those who do. */
  group?: number;
  /** Dead, and so passed over in the order. */
  fallen: boolean;
  level: { name: InjuryLevel; label: string; stale: boolean } | null;
  conditions: string[];
  health: SeenHealth | null;
}

/** An injury that has just come, changed or gone. */
export interface SeenMoment {
  kind: 'wound' | 'worse' | 'eased' | 'healed';
  who: string;
  face: SeenFace;
  name: string;
  part: BodyPart;
  side: Side | null;
  course: { severity: number; duration: number } | null;
  effects: string[];
  mends: string;
}

/** The game as it stands, for players. */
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
  'players.moments': SeenMoment[];
  /** By key. They come before the first view that needs them. */
  'players.pictures': Record<string, string>;
}
