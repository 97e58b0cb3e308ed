/** What passes between a player's phone and the main process. */
import * as v from 'valibot';
import type { SeenCreature, SeenHealth } from './ipc/player';
import type { SeenTurn } from './schema/encounter';

/** A roll as a player may know it: no source, DC or bonus. */
export interface PhoneRoll {
  name: string;
  /** What to pick up, in a sentence. */
  how: string;
  sides: number;
  /** Whether it may take more than one die. */
  several: boolean;
}

export interface PhoneWound {
  name: string;
  course: { severity: number; duration: number } | null;
  effects: string[];
  mends: string;
  /** The chance to pass its next save, and to be rid of it after each stretch of time. */
  chances: { label: string; chance: number }[];
}

export type PhoneRow = Pick<
  SeenCreature,
  'name' | 'ally' | 'fallen' | 'level' | 'conditions' | 'group'
>;

/** All that a phone is ever told. */
export interface PhoneView {
  you: PhoneRow &
    Pick<SeenHealth, 'hp' | 'maxHp' | 'tempHp' | 'own' | 'deathSaves' | 'stable'> & {
      wounds: PhoneWound[];
      /** Its place in `order`, where it is in sight. */
      place: number | null;
      acting: boolean;
    };
  fight: SeenTurn | null;
  order: PhoneRow[];
  /** `ticket` is good for one answer to this one asking. */
  ask: (PhoneRoll & { ticket: string }) | null;
}

/** All that a phone may say. With no `faces`, the app rolls. */
export const PhoneAnswer = v.strictObject({
  ticket: v.pipe(v.string(), v.maxLength(64)),
  faces: v.optional(
    v.pipe(
      v.array(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1000))),
      v.minLength(1),
      v.maxLength(100),
    ),
  ),
});
export type PhoneAnswer = v.InferOutput<typeof PhoneAnswer>;

/** A quiet stream is sent this often, so that a phone can tell quiet from lost. */
export const heartbeatMs = 10_000;
