import { latinFor } from '../ui/key-name';
import { line } from './line.svelte';

/** A hit, a healing or a roll holds no name, so its letters are Latin whatever the layout. */
export function typeInLatin(event: KeyboardEvent): void {
  if (event.target !== line.field || event.ctrlKey || event.metaKey || event.altKey) return;
  const letter = /^[-+=\d]/.test(line.text) && latinFor(event);
  if (!letter) return;
  event.preventDefault();
  document.execCommand('insertText', false, letter);
}
