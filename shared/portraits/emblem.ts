import type { Creature } from '../schema/creature';
import icons from './emblems.json';

/** What stands for a creature with no portrait. emblems.json names the icon of each. */
export type Emblem = keyof typeof icons;

const isEmblem = (word: string): word is Emblem => Object.hasOwn(icons, word);

/**
 * By a character's first class, or else by creature type. Humanoids share the neutral emblem with
 * aliases, so that it does not mark a disguise.
 */
export function emblemOf({ lair, stats }: Creature): Emblem {
  if (lair) return 'lair';
  // Tags come after the type: a "humanoid (dragon cultist)" is no dragon.
  const [kind = ''] = (stats.kind === 'character' ? (stats.classes[0]?.name ?? '') : stats.type)
    .toLowerCase()
    .split('(');
  const words = kind.split(/\W+/).flatMap((word) => [word, word.replace(/s$/, '')]);
  return words.findLast(isEmblem) ?? 'neutral';
}
