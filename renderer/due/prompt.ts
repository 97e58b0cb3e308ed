import type { Creature } from '@shared/schema/creature';
import type { Answer } from '@shared/schema/question';

export interface PromptProps<Q> {
  question: Q;
  creature: Creature;
  answer: (answer: Answer) => unknown;
}

export interface Prompt {
  /** Acts on a key pressed outside any field, and says whether it did. */
  claim(key: string): boolean;
}

/** Enter lets the app roll; a digit begins the typed result. */
export function claimForRoll(key: string, field: HTMLInputElement, roll: () => unknown): boolean {
  if (key === 'Enter') roll();
  else if (/^\d$/.test(key)) {
    field.focus();
    field.value += key;
    field.dispatchEvent(new Event('input', { bubbles: true }));
  } else return false;
  return true;
}
