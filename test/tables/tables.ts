import { injuriesOf } from '@shared/rules/injuries/injuries-of';
import { Game } from '../engine/game';

export const ailment = (name, more = {}) => ({
  name,
  part: 'body',
  text: '',
  modifiers: [],
  cures: {},
  ...more,
});

export const table = (more = {}) => ({
  id: 't',
  name: 'Scrapes',
  on: true,
  triggers: ['critical'],
  who: 'marked',
  damageTypes: [],
  dice: 'd6',
  rows: [
    {
      id: 'limp',
      from: 1,
      to: 2,
      ailment: ailment('Limp', { modifiers: [{ kind: 'add', on: 'speed', value: -10 }] }),
    },
    {
      id: 'gash',
      from: 3,
      to: 4,
      ailment: ailment('Gash', {
        cures: { medicine: 12 },
        worse: { label: 'Infected', text: 'It weeps', modifiers: [], cures: { town: true } },
      }),
    },
    { id: 'none', from: 5, to: 6, harmless: true, ailment: ailment('A near miss') },
  ],
  ...more,
});

/** Mira, 40 HP, under this one table. */
export const gameWith = (own, rules = {}) =>
  new Game({ effectAndDuration: false, tables: [own], ...rules }).add('Mira');

export const held = (game, name = 'Mira') => injuriesOf(game.get(name), game.campaign.rules);
