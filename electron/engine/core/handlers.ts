import type { Command, CommandOf } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import type { Answer, CreatureQuestion, QuestionOf } from '@shared/schema/question';
import type { Draft } from './draft';

/** Each carries out one command, and returns the name of its undo step. */
export type Commands = {
  [T in Command['type']]: (draft: Draft, command: CommandOf<T>) => string;
};

export interface QuestionRule<Q> {
  /** Whose choice it is: a save or other dice go by the campaign's settings. */
  roller: 'saves' | 'dice' | 'dm' | 'nobody';
  /** False withdraws the question. Death always does, unless `forTheDead`. */
  stands?(draft: Draft, creature: Creature, question: Q): boolean;
  forTheDead?: boolean;
  /** It stands for the living and the dead alike. */
  whateverItsState?: boolean;
  /** True settles it unasked, because no answer could change the outcome. */
  foregone?(draft: Draft, creature: Creature, question: Q): boolean;
  /** What must still happen when the DM skips it. */
  skip?(draft: Draft, creature: Creature, question: Q): void;
  settle(draft: Draft, creature: Creature, question: Q, answer: Answer): void;
}

export type QuestionRules = {
  [K in CreatureQuestion['kind']]: QuestionRule<QuestionOf<K>>;
};
