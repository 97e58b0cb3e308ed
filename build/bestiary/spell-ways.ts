// What the SRD 5.1 spells do whose text would be misread: those with options, tables or later rolls.
import type { Effect } from '@shared/schema/activity';
import type { SpellWay } from '@shared/spells/spell-way';
import type { ConditionName } from '@shared/vocabulary';

const save = (ability: string, failure = 'be affected') =>
  `It must make a ${ability} saving throw or ${failure}.`;
const half = (ability: string, damage: string) =>
  `It must make a ${ability} saving throw, taking ${damage} damage on a failed save, or half as much.`;
const attack = (reach: string, outcome: string) =>
  `Make a ${reach} spell attack. On a hit, ${outcome}.`;
const saveOr = (ability: string, ...onFailure: Effect[]): SpellWay => ({
  text: save(ability),
  onFailure,
});
const escape = ' It can use its action to make a Strength check against your spell save DC.';

const cast: SpellWay = { self: true };
const onSelf = (name: string): SpellWay[] => [{ self: true, effects: [{ name }] }];
const onOthers = (name: string, targets?: number): SpellWay => ({
  effects: [{ name }],
  ...(targets && { targets }),
});
const cure = (...cures: string[]): SpellWay[] =>
  cures.map((name) => ({ label: name, cures: [name], targets: 1 }));
const raise = (heal: string): SpellWay[] => [{ cures: ['dead'], heal, targets: 1 }];
const allHitPoints = '9999';
const asleep: Effect = { name: 'unconscious', endsOn: ['damage', 'action'] };
const nightmare: SpellWay[] = [
  saveOr('Wisdom', {
    name: 'frightened',
    repeats: true,
    ongoing: {
      edge: 'end',
      of: 'target',
      damage: [{ dice: '4d10', type: 'psychic' }],
      onFailedSave: true,
    },
  }),
];
const prism: SpellWay[] = [
  ...Object.entries({
    red: 'fire',
    orange: 'acid',
    yellow: 'lightning',
    green: 'poison',
    blue: 'cold',
  }).map(([label, type]) => ({ label, text: half('Dexterity', `10d6 ${type}`) })),
  { label: 'indigo', ...saveOr('Dexterity', { name: 'restrained' }) },
  { label: 'violet', ...saveOr('Dexterity', { name: 'blinded' }) },
];
/** Cast with any of the ways, and then usable in each of them again. */
const andAgain = (again: NonNullable<SpellWay['again']>, ...ways: SpellWay[]): SpellWay[] => [
  ...ways,
  ...ways.map((way) => ({ ...way, again })),
];
const word = (
  most: number,
  rounds: number,
  name: ConditionName,
  ...others: ConditionName[]
): SpellWay => ({
  label: `${most} hit points or fewer`,
  ...saveOr('Charisma', { name, rounds, ...(others.length > 0 && { with: others }) }),
});
const guardians = (type: string): SpellWay => ({
  label: type,
  text: half('Wisdom', `3d8 ${type}`),
  again: 'turnStart',
});

export const spellWays: Record<string, SpellWay[]> = {
  'Acid Splash': [{ text: save('Dexterity', 'take 1d6 acid damage'), targets: 2 }],
  'Animate Objects': [{ self: true, summons: true }],
  'Antipathy/Sympathy': [
    { label: 'antipathy', ...saveOr('Wisdom', { name: 'frightened' }) },
    { label: 'sympathy', text: save('Wisdom') },
  ],
  'Arcane Hand': andAgain(
    'bonus',
    { label: 'clenched fist', text: attack('melee', '4d8 force damage'), perSlot: '2d8' },
    {
      label: 'crush',
      text: '2d6 + your spellcasting ability modifier bludgeoning damage',
      perSlot: '2d6',
    },
  ),
  Banishment: [
    { ...saveOr('Charisma', { name: 'Banishment', with: ['incapacitated'] }), targets: 1 },
  ],
  'Blindness/Deafness': ['blinded', 'deafened'].map((name) => ({
    label: name,
    ...saveOr('Constitution', { name, repeats: true }),
    targets: 1,
  })),
  'Branding Smite': [cast, { label: 'on a hit', text: '2d6 radiant damage', again: 'action' }],
  'Calm Emotions': [{ text: save('Charisma') }],
  'Chain Lightning': [{ text: half('Dexterity', '10d8 lightning'), targets: 4 }],
  'Chill Touch': [
    {
      text: attack(
        'ranged',
        "1d8 necrotic damage, and it can't regain hit points until the start of your next turn",
      ),
    },
  ],
  'Color Spray': [
    {
      pool: '6d10',
      effects: [{ name: 'blinded', rounds: 1, until: { edge: 'end', of: 'source' } }],
    },
  ],
  Command: [
    {
      ...saveOr('Wisdom', { name: 'Command', rounds: 1, until: { edge: 'end', of: 'target' } }),
      targets: 1,
    },
  ],
  Confusion: [saveOr('Wisdom', { name: 'Confusion', repeats: true })],
  'Contact Other Plane': [
    { self: true, text: 'DC 15 Intelligence saving throw or take 6d6 psychic damage.' },
  ],
  Contagion: [{ text: attack('melee', 'it sickens'), effects: [{ name: 'Contagion' }] }],
  'Control Water': [
    cast,
    { label: 'whirlpool', text: half('Strength', '2d8 bludgeoning'), again: 'turnStart' },
  ],
  'Delayed Blast Fireball': [
    cast,
    {
      label: 'the blast, with 1d6 more for each round waited',
      text: half('Dexterity', '12d6 fire'),
      again: 'action',
    },
  ],
  'Detect Thoughts': [
    cast,
    { label: 'probe deeper', text: save('Wisdom'), again: 'action', targets: 1 },
  ],
  'Dispel Evil and Good': [
    cast,
    { label: 'dismissal', text: attack('melee', save('Charisma', 'be banished')), again: 'action' },
  ],
  'Divine Word': [
    word(50, 10, 'deafened'),
    word(40, 100, 'blinded', 'deafened'),
    word(30, 600, 'stunned', 'blinded', 'deafened'),
  ],
  Dream: [{ label: 'nightmare', text: save('Wisdom', 'take 3d6 psychic damage'), targets: 1 }],
  Earthquake: andAgain('action', saveOr('Dexterity', { name: 'prone' })),
  'Enhance Ability': [
    onOthers('Enhance Ability', 1),
    { label: 'bear’s endurance', ...onOthers('Enhance Ability', 1), tempHp: '2d6' },
  ],
  'Enlarge/Reduce': [
    ...['Enlarge', 'Reduce'].map((name) => ({ label: name.toLowerCase(), ...onOthers(name, 1) })),
    ...['Enlarge', 'Reduce'].map((name) => ({
      label: `${name.toLowerCase()}, unwilling`,
      ...saveOr('Constitution', { name }),
      targets: 1,
    })),
  ],
  Eyebite: andAgain(
    'action',
    { label: 'asleep', ...saveOr('Wisdom', asleep), targets: 1 },
    { label: 'panicked', ...saveOr('Wisdom', { name: 'frightened' }), targets: 1 },
    { label: 'sickened', ...saveOr('Wisdom', { name: 'sickened', repeats: true }), targets: 1 },
  ),
  'Faithful Hound': [
    cast,
    { label: 'bite', text: attack('melee', '4d8 piercing damage'), again: 'action' },
  ],
  Feeblemind: [
    { damage: [{ dice: '4d6', type: 'psychic' }], text: save('Intelligence'), targets: 1 },
  ],
  'Fire Shield': [
    cast,
    ...['fire', 'cold'].map((type): SpellWay => ({
      label: `${type}, at one who hits`,
      text: `2d8 ${type} damage`,
      again: 'action',
    })),
  ],
  'Flame Blade': [cast, { text: attack('melee', '3d6 fire damage'), again: 'action' }],
  'Flaming Sphere': [
    cast,
    { label: 'ram', text: half('Dexterity', '2d6 fire'), again: 'bonus' },
    { text: half('Dexterity', '2d6 fire'), again: 'turnEnd' },
  ],
  'Flesh to Stone': [{ ...saveOr('Constitution', { name: 'restrained' }), targets: 1 }],
  Forbiddance: [cast, { text: '5d10 radiant or necrotic damage', again: 'turnStart' }],
  Forcecage: [onOthers('Forcecage')],
  'Glyph of Warding': [{ text: half('Dexterity', '5d8 acid, cold, fire, lightning, or thunder') }],
  Grease: andAgain('turnEnd', saveOr('Dexterity', { name: 'prone' })),
  'Greater Restoration': cure('charmed', 'petrified', 'cursed'),
  'Guardian of Faith': [
    cast,
    { label: 'it comes near', text: half('Dexterity', '20 radiant'), again: 'turnEnd' },
  ],
  Hallow: onSelf('Hallow'),
  Heal: [{ heal: '70', cures: ['blinded', 'deafened', 'diseased'], targets: 1 }],
  'Heat Metal': andAgain('bonus', {
    damage: [{ dice: '2d8', type: 'fire' }],
    ...saveOr('Constitution', {
      name: 'Heat Metal',
      rounds: 1,
      until: { edge: 'start', of: 'source' },
    }),
  }),
  "Heroes' Feast": [
    {
      effects: [{ name: "Heroes' Feast", rounds: 14_400 }],
      cures: ['poisoned', 'diseased', 'frightened'],
      targets: 12,
    },
  ],
  'Hideous Laughter': [
    {
      ...saveOr('Wisdom', { name: 'prone' }, { name: 'incapacitated', repeats: true }),
      targets: 1,
    },
  ],
  'Holy Aura': [onOthers('Holy Aura')],
  Imprisonment: [{ text: save('Wisdom'), targets: 1 }],
  'Irresistible Dance': [onOthers('Irresistible Dance', 1)],
  'Lesser Restoration': cure('poisoned', 'paralyzed', 'blinded', 'deafened', 'diseased'),
  Levitate: [
    onOthers('Levitate', 1),
    { label: 'unwilling', text: save('Constitution'), targets: 1 },
  ],
  Light: onSelf('Light'),
  'Magic Circle': onSelf('Magic Circle'),
  'Magic Jar': [
    cast,
    { label: 'possess', ...saveOr('Charisma', { name: 'possessed' }), again: 'action', targets: 1 },
  ],
  'Magic Weapon': [onOthers('Magic Weapon', 1)],
  'Mass Heal': [{ label: '700 in all', heal: '700', cures: ['blinded', 'deafened', 'diseased'] }],
  'Phantasmal Killer': nightmare,
  Polymorph: [
    { text: save('Wisdom'), targets: 1 },
    { label: 'willing', ...onOthers('Polymorph', 1) },
  ],
  'Power Word Stun': [
    {
      label: '150 hit points or fewer',
      effects: [{ name: 'stunned' }],
      saveLater: 'con',
      targets: 1,
    },
  ],
  'Prismatic Spray': prism,
  'Prismatic Wall': [
    cast,
    { ...saveOr('Constitution', { name: 'blinded', rounds: 10 }), again: 'turnStart' },
    ...prism.map((way): SpellWay => ({ ...way, again: 'action' })),
  ],
  'Produce Flame': [{ text: attack('ranged', '1d8 fire damage') }],
  'Protection from Poison': [{ ...onOthers('Protection from Poison', 1), cures: ['poisoned'] }],
  'Raise Dead': raise('1'),
  'Ray of Enfeeblement': [
    { text: attack('ranged', 'it weakens'), ...onOthers('Ray of Enfeeblement'), saveLater: 'con' },
  ],
  Regenerate: [{ heal: '4d8+15', ...onOthers('Regenerate', 1) }],
  'Remove Curse': [{ cures: ['cursed'], targets: 1 }],
  Resurrection: raise(allHitPoints),
  'Reverse Gravity': [{ text: save('Dexterity') }],
  Revivify: raise('1'),
  Sanctuary: [onOthers('Sanctuary', 1)],
  Seeming: [onOthers('Seeming')],
  Sleep: [{ pool: '5d8', effects: [asleep] }],
  'Spare the Dying': [{ cures: ['dying'], targets: 1 }],
  'Spike Growth': [
    cast,
    { label: 'for each 5 feet moved', text: '2d4 piercing damage', again: 'turnEnd' },
  ],
  'Spirit Guardians': [cast, guardians('radiant'), guardians('necrotic')],
  'Stinking Cloud': [
    cast,
    {
      ...saveOr('Constitution', {
        name: 'retching',
        rounds: 1,
        until: { edge: 'end', of: 'target' },
      }),
      again: 'turnStart',
    },
  ],
  'Storm of Vengeance': [
    { text: save('Constitution', 'take 2d6 thunder damage and be deafened for 5 minutes') },
    ...[
      '1d6 acid damage',
      half('Dexterity', '10d6 lightning'),
      '2d6 bludgeoning damage',
      '1d6 cold damage',
    ].map((text, at): SpellWay => ({
      label: at < 3 ? `round ${at + 2}` : 'rounds 5 to 10',
      text,
      again: 'action',
    })),
  ],
  Symbol: [
    { label: 'death', text: half('Constitution', '10d10 necrotic') },
    { label: 'discord', ...saveOr('Constitution', { name: 'discord', rounds: 10 }) },
    { label: 'fear', ...saveOr('Wisdom', { name: 'frightened', rounds: 10 }) },
    { label: 'hopelessness', ...saveOr('Charisma', { name: 'hopeless', rounds: 10 }) },
    { label: 'insanity', ...saveOr('Intelligence', { name: 'insane', rounds: 10 }) },
    { label: 'pain', ...saveOr('Constitution', { name: 'incapacitated', rounds: 10 }) },
    { label: 'sleep', ...saveOr('Wisdom', { ...asleep, rounds: 100 }) },
    { label: 'stunning', ...saveOr('Wisdom', { name: 'stunned', rounds: 10 }) },
  ],
  'True Polymorph': [
    { text: save('Wisdom'), targets: 1 },
    { label: 'willing', ...onOthers('True Polymorph', 1) },
  ],
  'True Resurrection': raise(allHitPoints),
  'True Strike': onSelf('True Strike'),
  'Wall of Fire': [
    { text: half('Dexterity', '5d8 fire') },
    { text: '5d8 fire damage', again: 'turnEnd' },
  ],
  'Wall of Ice': [
    { text: half('Dexterity', '10d6 cold'), perSlot: '2d6' },
    {
      label: 'through the frigid air',
      text: half('Constitution', '5d6 cold'),
      perSlot: '1d6',
      again: 'turnEnd',
    },
  ],
  'Wall of Stone': onSelf('Wall of Stone'),
  'Wall of Thorns': [
    { text: half('Dexterity', '7d8 piercing') },
    { text: half('Dexterity', '7d8 slashing'), again: 'turnEnd' },
  ],
  'Water Breathing': [onOthers('Water Breathing', 10)],
  Web: [cast, { text: save('Dexterity', 'be restrained') + escape, again: 'turnStart' }],
  Weird: nightmare,
  Wish: [],
};
