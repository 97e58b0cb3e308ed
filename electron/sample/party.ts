import { completeStatBlock } from '@shared/rules/complete-stat-block';
import type { StatBlockDraft } from '@shared/rules/complete-stat-block';
import type { Feature, StatBlock } from '@shared/schema/stat-block';
import { abilities } from '@shared/vocabulary';

/** Scores are in the order of a stat block, Strength first. */
export const sampleBlock = (scores: number[], draft: StatBlockDraft): StatBlock =>
  completeStatBlock({
    source: 'Sample',
    speeds: { walk: 30 },
    abilities: Object.fromEntries(abilities.map((ability, index) => [ability, scores[index]])),
    ...draft,
  });

export const weapon = (
  name: string,
  reach: 'Melee' | 'Ranged',
  bonus: number,
  damage: string,
): Feature => ({
  section: 'action',
  name,
  text: `${reach} Weapon Attack: +${bonus} to hit, ${reach === 'Melee' ? 'reach 5 ft.' : 'range 80/320 ft.'}, one target. Hit: ${damage} damage.`,
});

export const sampleParty = (): StatBlock[] => [
  sampleBlock([18, 12, 15, 9, 12, 10], {
    name: 'Brannoch',
    kind: 'character',
    type: 'Dwarf',
    classes: [{ name: 'Fighter', level: 5 }],
    hitDice: [{ count: 5, die: 10 }],
    maxHp: 44,
    ac: 18,
    speeds: { walk: 25 },
    saves: { str: 7, con: 5 },
    resistances: [{ type: 'poison' }],
    features: [weapon('Battleaxe', 'Melee', 7, '8 (1d8 + 4) slashing')],
  }),
  sampleBlock([12, 10, 14, 10, 18, 13], {
    name: 'Mira',
    kind: 'character',
    type: 'Human',
    classes: [{ name: 'Cleric', level: 5 }],
    hitDice: [{ count: 5, die: 8 }],
    maxHp: 38,
    ac: 16,
    saves: { wis: 7, cha: 4 },
    skills: { medicine: 7, insight: 7 },
    spellSlots: [4, 3, 2],
    spellAbility: 'wis',
    features: [
      weapon('Mace', 'Melee', 4, '4 (1d6 + 1) bludgeoning'),
      {
        section: 'action',
        name: 'Battlefield Mercy',
        text: 'Mira touches another creature. The target regains 8 (1d8 + 4) hit points, and more the worse it is hurt.',
        limit: { per: 'rest', uses: 2 },
        levelDice: [
          { level: 'wounded', dice: '1d8' },
          { level: 'critical', dice: '2d8' },
        ],
      },
    ],
  }),
  sampleBlock([8, 18, 12, 13, 12, 14], {
    name: 'Tamsin',
    kind: 'character',
    type: 'Halfling',
    size: 'small',
    classes: [{ name: 'Rogue', level: 5 }],
    hitDice: [{ count: 5, die: 8 }],
    maxHp: 33,
    ac: 16,
    speeds: { walk: 25 },
    saves: { dex: 7, int: 4 },
    skills: { perception: 7, stealth: 10, deception: 5 },
    features: [weapon('Shortbow', 'Ranged', 7, '7 (1d6 + 4) piercing')],
  }),
  sampleBlock([8, 14, 12, 18, 12, 10], {
    name: 'Ilvane',
    kind: 'character',
    type: 'Elf',
    classes: [{ name: 'Wizard', level: 5 }],
    hitDice: [{ count: 5, die: 6 }],
    maxHp: 27,
    ac: 12,
    saves: { int: 7, wis: 4 },
    skills: { arcana: 7, perception: 4 },
    spellSlots: [4, 3, 2],
    spellAbility: 'int',
    features: [
      {
        section: 'trait',
        name: 'Spellcasting',
        text: 'Cantrips (at will): ray of frost\n1st level (4 slots): mage armor, magic missile, shield\n2nd level (3 slots): hold person, web\n3rd level (2 slots): fireball, haste',
      },
      {
        section: 'action',
        name: 'Fire Bolt',
        text: 'Ranged Spell Attack: +7 to hit, range 120 ft., one target. Hit: 11 (2d10) fire damage.',
      },
    ],
  }),
];
