import type { Spell } from '@shared/ipc/library';
import type { CorrectedSpell } from '@shared/spells/spell-way';
import { spellWays } from './spell-ways';

const reaction = (trigger: string) => ({ castingTime: `1 reaction, which you take ${trigger}` });

/** Where the records' headings differ from SRD 5.1. */
const headings: Record<string, Partial<Spell>> = {
  Counterspell: reaction('when you see a creature within 60 feet cast a spell'),
  'Feather Fall': reaction('when you or a creature within 60 feet falls'),
  'Hellish Rebuke': reaction('when a creature that you see within 60 feet damages you'),
  Shield: reaction('when an attack hits you or magic missile targets you'),
  'Mass Cure Wounds': { school: 'evocation' },
  'Mass Heal': { school: 'evocation' },
  Revivify: { school: 'necromancy' },
  'Plant Growth': { castingTime: '1 action or 8 hours' },
  Etherealness: { duration: 'Up to 8 hours' },
  Prestidigitation: { duration: 'Up to 1 hour' },
  Thaumaturgy: { duration: 'Up to 1 minute' },
  'Glyph of Warding': { duration: 'Until dispelled or triggered' },
  Symbol: { duration: 'Until dispelled or triggered' },
};

const oneMore = (who: string, level: string) =>
  `\nAt Higher Levels. You can target one additional ${who} for each slot level above ${level}.`;

/** Slips in the records' text, and passages that were garbled in translation. */
const wording: Record<string, [wrong: string | RegExp, right: string][]> = {
  'Animal Friendship': [[/$/, oneMore('beast', '1st')]],
  Blight: [['level of higher', 'level or higher']],
  'Fire Shield': [
    ['a bright light bright light', 'bright light'],
    [
      /The flames are around you.*/,
      'Choose a warm shield, which gives you resistance to cold damage, or a chill shield, which gives you resistance to fire damage.',
    ],
    [/suffers 2d8 points.*/, 'takes 2d8 damage: fire from a warm shield, cold from a chill one.'],
  ],
  Heroism: [[/$/, oneMore('creature', '1st')]],
  'Hold Monster': [
    ['see and reach', 'see within range'],
    ['make a saving throw of Wisdom', 'succeed on a Wisdom saving throw'],
    ['each round', 'each of its turns'],
    ['a new saving throw of Wisdom', 'another Wisdom saving throw'],
    [/\nAt Higher Levels.*the fifth\./, oneMore('creature', '5th')],
  ],
  Moonbeam: [['1dl0', '1d10']],
  'Phantasmal Killer': [['At the start of each', 'At the end of each']],
  Shatter: [
    [
      /When you cast this spell using a 3.*/,
      'The damage increases by 1d8 for each slot level above 2nd.',
    ],
  ],
  Symbol: [['10d 10', '10d10']],
  Weird: [['At the start of each', 'At the end of each']],
};

export function correctSpell(spell: Spell): CorrectedSpell {
  let text = spell.text.replace(/\bo f\b/g, 'of');
  for (const [wrong, right] of wording[spell.name] ?? []) {
    const mended = text.replace(wrong, right);
    if (mended === text) throw new Error(`${spell.name} no longer says “${wrong}”.`);
    text = mended;
  }
  const ways = spellWays[spell.name];
  return { ...spell, text, ...headings[spell.name], ...(ways && { ways }) };
}
