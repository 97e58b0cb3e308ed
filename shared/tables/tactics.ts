// How a forecast plays, in the words that the screen and the command line both show.
import type { Fate, Fire } from '../ipc/forecast';
import { percent } from '../words';

/** A fight that lasts longer is left undecided. */
export const longestFight = 200;

export const fateNames: Record<Fate, string> = {
  falls: 'Falls',
  dies: 'Dies',
  injured: 'Injured',
  overAWeek: 'Over a week',
  forGood: 'For good',
};

const fireTexts: Record<Fire, string> = {
  focused: 'Both sides attack whichever standing enemy has the fewest hit points.',
  spread: 'Both sides aim each attack at a standing enemy picked at random.',
};

export const noMap =
  'It knows no map: everyone can reach everyone, and nobody flees or takes cover.';

export const tacticsOf = (fire: Fire): string[] => [
  `${fireTexts[fire]} Nobody attacks the fallen.`,
  'Each uses the Multiattack, attack or spell that should deal most damage, with its bonus, legendary and lair actions, and holds nothing back. An area catches half of the enemies, and at least two.',
  'Whoever can heal raises a fallen friend first. Nobody takes a reaction, or does what neither harms nor heals.',
  'Pack Tactics and Sneak Attack count while a friend stands. A wound lands in a random place. One whose arm is useless fights with the other, at disadvantage.',
  'A typed initiative is kept. A fight ends when one side has nobody standing or still to come, and death saves are then played out. The best medic tries what Medicine can do, and after a rest the best healing spell cures what it can.',
];

export const marginText = (margin: number): string =>
  `Each chance is within ±${percent(margin, 1).replace('%', '')} points, 19 times in 20.`;

export const undecidedText = (chance: number): string =>
  `In ${percent(chance, 1)} of the fights both sides still stand after ${longestFight} rounds.`;
