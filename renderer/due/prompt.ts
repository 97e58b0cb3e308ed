import type { Creature } from '@shared/schema/creature';
import type { Answer } from '@shared/schema/question';
import { line } from '../command/line.svelte';

export interface PromptProps<Q> {
  question: Q;
  creature: Creature;
  answer: (answer: Answer) => unknown;
}

export interface Prompt {
  /** Acts on a key pressed outside any field, and says whether it did. */
  claim(key: string): boolean;
  /** Forgets a half-given answer, and says whether there was one. */
  takeBack?(): boolean;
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

/** A number followed by what only a hit has was never meant as a roll: it moves to the command line. */
export function divertHit(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  const { key, ctrlKey, metaKey, currentTarget: field } = event;
  if (!field.value || ctrlKey || metaKey || !/^[a-z !*@+]$/i.test(key)) return;
  event.preventDefault();
  line.start(field.value + key);
  field.value = '';
  field.dispatchEvent(new Event('input', { bubbles: true }));
}
