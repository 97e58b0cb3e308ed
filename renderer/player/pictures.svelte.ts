import { SvelteMap } from 'svelte/reactivity';
import { listen } from '../bridge';

/** The portraits that this page has been sent, by key. */
export const pictures = new SvelteMap<string | null, string>();

listen('players.pictures', (sent) => {
  for (const [key, picture] of Object.entries(sent)) pictures.set(key, picture);
});
