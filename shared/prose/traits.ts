import type { StatBlock } from '../schema/stat-block';

const traitsOf = (stats: StatBlock) => stats.features.filter(({ section }) => section === 'trait');

/** The hit points that it regains at the start of each of its turns. */
export function readRegeneration(stats: StatBlock): number | null {
  for (const { text } of traitsOf(stats)) {
    const match =
      /regains (\d+) (?:hit points|hp) at the start of (?:each of )?(?:its|his|her|their) turn/i.exec(
        text,
      );
    if (match) return Number(match[1]);
  }
  return null;
}

export const hasMagicWeapons = (stats: StatBlock): boolean =>
  traitsOf(stats).some(
    ({ name, text }) => /^magic(?:al)? weapons?\b/i.test(name) || /attacks are magical/i.test(text),
  );

export const hasMagicResistance = (stats: StatBlock): boolean =>
  traitsOf(stats).some(
    ({ name, text }) =>
      /^magic resistance/i.test(name) ||
      /has advantage on saving throws against spells and other magical effects/i.test(text),
  );
