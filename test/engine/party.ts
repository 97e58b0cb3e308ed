import { bestiary } from '../../electron/library/bestiary';
import { Game } from './game';

export const classed = (name, level, draft = {}) => ({
  classes: [{ name, level }],
  hitDice: [{ count: level, die: 10 }],
  ...draft,
});

/** A fight in which the characters act first, in this order, and then the SRD's monsters. */
export function fightOf(characters, monsters = [], rules = {}) {
  const game = new Game(rules);
  let initiative = 30;
  for (const [name, draft] of Object.entries(characters))
    game.add(name, draft, { initiative: initiative-- });
  for (const each of monsters) {
    const [id, count] = [each].flat();
    game.run({
      type: 'addCreatures',
      stats: bestiary.get(`srd.${id}`),
      count,
      initiative: initiative--,
    });
  }
  game.run({ type: 'startFight' });
  return game;
}
