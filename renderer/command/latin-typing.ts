import { latinFor } from '../ui/key-name';
import { noteKey } from './grammar/latin';
import { line } from './line.svelte';

/** A hit, a healing or a roll holds no name, so its letters are Latin whatever the layout. */
export function typeInLatin(event: KeyboardEvent): void {
  if (event.target !== line.field || event.ctrlKey || event.metaKey || event.altKey) return;
  const letter = latinFor(event);
  if (!letter) return;
  if (/[a-z]/.test(letter)) noteKey(event.key, letter);
  if (!/^[-+=\d]/.test(line.text)) return;
  event.preventDefault();
  document.execCommand('insertText', false, letter);
}
