import type { Action } from '../ui/actions.svelte';
import { attempt, toast } from '../ui/toasts.svelte';

const news = {
  closed: 'The players’ window is closed.',
  window: 'The players’ window will fill a second screen as soon as you plug one in.',
  fullScreen: 'The players’ window is on the other screen.',
};

export const playersAction: Action = {
  id: 'players',
  label: 'Open or close the players’ window',
  words: 'players',
  group: 'General',
  key: 'Ctrl+Shift+P',
  async run() {
    const result = await attempt('players.toggle');
    if (result.ok) toast(news[result.value]);
  },
};
