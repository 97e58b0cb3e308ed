import type { Feature, StatBlock } from '@shared/schema/stat-block';
import { joinShapechangers } from './shapechangers';
import { limitOf } from './usage-limits';

/** Where the records differ from SRD 5.1. XP needs no row: it is derived from the CR. Where copies of
 * the SRD disagree, the figure that ability scores and proficiency give is taken. */
const figures: Record<string, Partial<StatBlock>> = {
  Azer: { ac: 17, acNote: 'natural armor, shield' },
  Basilisk: { ac: 15 },
  Lizardfolk: { ac: 15, acNote: 'natural armor, shield' },
  'Cult Fanatic': { maxHp: 33 },
  Archmage: {
    acNote: '15 with mage armor',
    resistances: [],
    defenseNote:
      'Resistant: damage from spells; nonmagical bludgeoning, piercing and slashing (from stoneskin).',
  },
  Mage: { acNote: '15 with mage armor' },
  Druid: { acNote: '16 with barkskin' },
  Dryad: { acNote: '16 with barkskin' },
  Ankheg: { acNote: 'natural armor, 11 while prone' },
  'Blink Dog': { senses: 'passive Perception 13' },
  'Giant Wasp': { speeds: { walk: 10, fly: 50 } },
  'Hunter Shark': { senses: 'blindsight 30 ft., passive Perception 12' },
  Spider: { senses: 'darkvision 30 ft., passive Perception 10' },
  'Adult Brass Dragon': { speeds: { walk: 40, burrow: 30, fly: 80 } },
  Crocodile: { speeds: { walk: 20, swim: 30 } },
  Priest: { speeds: { walk: 30 } },
  Doppelganger: { alignment: 'neutral' },
  Manticore: { languages: 'Common' },
  Imp: { type: 'fiend (devil, shapechanger)' },
  Quasit: { type: 'fiend (demon, shapechanger)' },
  Wererat: { senses: 'darkvision 60 ft. (rat form only), passive Perception 12' },
};

const skills: Record<string, StatBlock['skills']> = {
  'Black Bear': { perception: 3 },
  'Half-Red Dragon Veteran': { athletics: 5, perception: 2 },
  Lich: { arcana: 19 },
  Priest: { religion: 5 },
  Spy: { 'sleight of hand': 4 },
  'Swarm of Ravens': { perception: 5 },
  Werewolf: { stealth: 3 },
};

const deaf = [
  'Black Pudding',
  'Flying Sword',
  'Ochre Jelly',
  'Rug of Smothering',
  'Shambling Mound',
  'Shrieker',
  'Violet Fungus',
];
const changingShape = ['Adult Bronze Dragon', 'Adult Gold Dragon', 'Adult Silver Dragon'];

/** In the name or the text of any of the monster's features. */
const wording: Record<string, [wrong: string, right: string]> = {
  'Adult Silver Dragon': ['DC 22 Dexterity', 'DC 21 Dexterity'],
  Assassin: ['13 (4d6)', '14 (4d6)'],
  'Black Bear': ['+3 to hit', '+4 to hit'],
  'Brown Bear': ['+5 to hit', '+6 to hit'],
  Efreeti: ['3/day:', '3/day each:'],
  Ettercap: ['immune to bludgeoning damage', 'immune to bludgeoning, poison, and psychic damage'],
  Ghast: ['Turn Defiance', 'Turning Defiance'],
  'Giant Rat (Diseased)': ['3 (1d4 + 2)', '4 (1d4 + 2)'],
  Gynosphinx: ['+9 to hit, reach', '+8 to hit, reach'],
  Harpy: ['the must move', 'the target must move'],
  Imp: ['must make on a', 'must make a'],
  Kraken: ['+7 to hit', '+17 to hit'],
  'Purple Worm': ['+9 to hit', '+14 to hit'],
  'Shield Guardian': ['hit. point', 'hit point'],
  Solar: ['190 hit points or fewer', '100 hit points or fewer'],
  Vampire: ["vampire's bit attack", "vampire's bite attack"],
};

function corrected(stats: StatBlock, changeShape: Feature[]): StatBlock {
  const { name } = stats;
  const [wrong, right] = wording[name] ?? ['', ''];
  const features = stats.features.map((feature) => {
    const limit = limitOf(name, feature.name);
    const mended = {
      name: feature.name.replace(wrong, right),
      text: feature.text.replace(wrong, right),
    };
    return { ...feature, ...mended, ...(limit && { limit }) };
  });
  if (changingShape.includes(name))
    features.splice(
      features.findLastIndex(({ section }) => section === 'action') + 1,
      0,
      ...changeShape,
    );
  return {
    ...stats,
    features,
    skills: { ...stats.skills, ...skills[name] },
    ...(deaf.includes(name) && {
      conditionImmunities: [...stats.conditionImmunities, 'deafened'].sort(),
    }),
    ...(name === 'Ice Devil' && { immunities: [{ type: 'cold' as const }, ...stats.immunities] }),
    ...(name.startsWith('Were') && { type: 'humanoid (human, shapechanger)' }),
    ...figures[name],
  };
}

export function correct(records: StatBlock[]): StatBlock[] {
  const ancient = records.find(({ name }) => name === 'Ancient Gold Dragon');
  const changeShape = ancient?.features.filter(({ name }) => name === 'Change Shape') ?? [];
  return joinShapechangers(records).map((stats) => corrected(stats, changeShape));
}
