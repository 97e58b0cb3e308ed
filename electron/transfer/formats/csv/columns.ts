import { abilities, abilityNames } from '@shared/vocabulary';
import type { Ability } from '@shared/vocabulary';

/** The headings of each column, best first, as `keyOf` leaves them. */
const headings = {
  name: 'charactername character pcname pc monstername monster creaturename creature npcname npc name hero partymember adventurer',
  player: 'player playername playedby',
  kind: 'kind side role pcnpc npcpc pcornpc',
  maxHp:
    'maxhp hpmax maxhitpoints maximumhitpoints hitpointmaximum hitpointsmax maximumhp hpmaximum hitpointsmaximum totalhp maxhealth max maximum',
  hp: 'hp hitpoints hitpts health life averagehp avghp hpaverage currentmaxhp maxcurrenthp hpcurrentmax hpmaxcurrent',
  currentHp: 'currenthp hpcurrent currenthitpoints currenthealth curhp',
  tempHp: 'temphp temporaryhp temporaryhitpoints',
  ac: 'ac armorclass armourclass armor armour',
  hitDice: 'hitdice hd hpdice hpformula',
  hitDie: 'hitdie hitdiesize hitdietype hitdicesize hitdicetype hdsize hdtype die',
  level: 'level lvl lv characterlevel totallevel hitdicecount',
  classes:
    'class classes classlevel classandlevel classlevels classlvl levelclass classsubclass raceclass classrace',
  species: 'species race ancestry',
  type: 'type creaturetype monstertype',
  size: 'size',
  alignment: 'alignment align',
  cr: 'cr challenge challengerating',
  speed: 'speed speeds movement walk',
  initiative: 'initiativebonus initiativemodifier initiativemod initbonus initmod initiative init',
  proficiency: 'proficiencybonus proficiency pb prof',
  saves: 'saves savingthrows savthrows',
  skills: 'skills',
  resistances: 'resistances damageresistances resistance resist',
  immunities: 'immunities damageimmunities immunity immune',
  vulnerabilities: 'vulnerabilities damagevulnerabilities vulnerability vulnerable',
  conditionImmunities: 'conditionimmunities conditionimmunity',
  senses: 'senses',
  passive: 'passiveperception passivewisdom passive pp',
  languages: 'languages',
  slots: 'spellslots slots',
  trait: 'traits',
  action: 'actions attacks',
  bonus: 'bonusactions',
  reaction: 'reactions',
  legendary: 'legendaryactions',
  lair: 'lairactions',
  source: 'source book sourcebook',
  notes: 'notes note description',
};

export type Column = keyof typeof headings | Ability | `${Ability}Save` | `${Ability}Mod`;

const spellings: [Column, string[]][] = [
  ...Object.entries(headings).map(([column, keys]): [Column, string[]] => [
    column as Column,
    keys.split(' '),
  ]),
  ...abilities.flatMap((ability): [Column, string[]][] => {
    const names = (...endings: string[]) =>
      endings.flatMap((ending) => [ability + ending, abilityNames[ability].toLowerCase() + ending]);
    return [
      [ability, names('', 'score')],
      [`${ability}Save`, names('save', 'savingthrow', 'savebonus')],
      [`${ability}Mod`, names('mod', 'modifier', 'bonus')],
    ];
  }),
];
const byKey = new Map(
  spellings.flatMap(([column, keys]) => keys.map((key, rank) => [key, { column, rank }] as const)),
);

export const keyOf = (heading: string): string => heading.toLowerCase().replace(/[^a-z]/g, '');

/** A table needs one of these beside its names. */
export const statistics: Column[] = [
  'hp',
  'maxHp',
  'ac',
  'hitDice',
  'hitDie',
  'level',
  'classes',
  'cr',
  'con',
  'dex',
];

/** Spells have a level and classes too, and armor has an AC. */
export function otherSubject(headings: string[]): 'spells' | 'items' | undefined {
  const columns = columnsOf(headings);
  if ((['hp', 'maxHp', 'cr', 'con', 'dex', 'player'] as const).some((key) => columns.has(key)))
    return undefined;
  const has = (pattern: RegExp) => headings.some((heading) => pattern.test(keyOf(heading)));
  if (has(/^(?:(?:spell)?school|cast(?:ing)?time|components?|ritual|spell(?:name|level)?)$/))
    return 'spells';
  return has(/^(?:cost|price|rarity|attunement)/) ? 'items' : undefined;
}

/** Which cells of a row hold each column. More than one means that a heading is repeated. */
export function columnsOf(row: string[]): Map<Column, number[]> {
  const found = row.flatMap((cell, index) => {
    // "PC?" heads a column of ticks, and not of names.
    if (/^n?pc ?\?$/i.test(cell.trim())) return [];
    const key = keyOf(cell.replace(/\([^()]*\)/g, ''));
    const match = byKey.get(keyOf(cell)) ?? byKey.get(key) ?? byKey.get(key.replace(/s$/, ''));
    return match ? { ...match, index } : [];
  });
  const groups = Map.groupBy(
    found.sort((a, b) => a.rank - b.rank),
    ({ column }) => column,
  );
  // A sheet may name only the players.
  const players = groups.get('player');
  if (players && !groups.has('name')) groups.set('name', players).delete('player');
  return new Map(
    [...groups].map(([column, all]) => [
      column,
      all.filter(({ rank }) => rank === all[0]?.rank).map(({ index }) => index),
    ]),
  );
}
