import type { Command, CommandOf } from '@shared/schema/command';
import type { Creature } from '@shared/schema/creature';
import type { Answer, CreatureQuestion, QuestionOf } from '@shared/schema/question';
import type { Scene } from './draft';

/** Each carries out one command, and returns the name of its undo step. */
export type Commands = {
  [T in Command['type']]: (scene: Scene, command: CommandOf<T>) => string;
};

export interface QuestionRule<Q> {
  /** Whose choice it is: a save or other dice go by the campaign's settings. */
  roller: 'saves' | 'dice' | 'dm' | 'nobody';
  /** False withdraws the question. Death always does, unless `forTheDead`. */
  stands?(scene: Scene, creature: Creature, question: Q): boolean;
  forTheDead?: boolean;
  /** True settles it unasked, because no answer could change the outcome. */
  foregone?(scene: Scene, creature: Creature, question: Q): boolean;
  /** What must still happen when the DM skips it. */
  skip?(scene: Scene, creature: Creature, question: Q): void;
  settle(scene: Scene, creature: Creature, question: Q, answer: Answer): void;
}

export type QuestionRules = {
  [K in CreatureQuestion['kind']]: QuestionRule<QuestionOf<K>>;
};
