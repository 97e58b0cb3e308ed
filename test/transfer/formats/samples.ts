// One made-up monster in each format, and made-up characters.

export const bite =
  'Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) piercing damage.';
export const breath =
  'Each creature in a 15-foot cone must make a DC 13 Dexterity saving throw, taking 14 (4d6) fire damage on a failed save, or half as much damage on a successful one.';
const roll = 'It rolls 10 feet.';
const weapons = 'bludgeoning, piercing, and slashing from nonmagical attacks';
const name = 'Cinder Newt';
const short = { str: 18, dex: 12, con: 16, int: 5, wis: 13, cha: 7 };
const long = {
  strength: 18,
  dexterity: 12,
  constitution: 16,
  intelligence: 5,
  wisdom: 13,
  charisma: 7,
};
const scores = Object.values(short);

export const improvedInitiative = {
  Name: name,
  Type: 'Large elemental, unaligned',
  HP: { Value: 68, Notes: '(8d10+24)' },
  AC: { Value: 15, Notes: '(natural armor)' },
  InitiativeModifier: 0,
  Speed: ['30 ft.', 'swim 40 ft.'],
  Abilities: { Str: 18, Dex: 12, Con: 16, Int: 5, Wis: 13, Cha: 7 },
  DamageResistances: ['cold', 'bludgeoning', 'piercing', 'and slashing from nonmagical attacks'],
  DamageImmunities: ['fire'],
  ConditionImmunities: ['Prone'],
  Saves: [{ Name: 'Con', Modifier: 5 }],
  Skills: [{ Name: 'Perception', Modifier: 3 }],
  Challenge: '4',
  Actions: [
    { Name: 'Bite', Content: bite.replace('Hit:', '*Hit:*') },
    { Name: 'Ember Breath', Content: breath, Usage: 'Recharge 5-6' },
  ],
  LegendaryActions: [{ Name: 'Roll (Costs 2 Actions)', Content: roll }],
  Player: '',
};

const open5e = {
  slug: 'cinder-newt',
  name,
  size: 'Large',
  type: 'elemental',
  armor_class: 15,
  hit_points: 68,
  hit_dice: '8d10+24',
  speed: { walk: 30, swim: 40 },
  ...long,
  constitution_save: 5,
  wisdom_save: null,
  skills: { perception: 3 },
  damage_resistances: `cold; ${weapons}`,
  damage_immunities: 'fire',
  condition_immunities: 'prone',
  challenge_rating: '4',
  reactions: null,
  actions: [
    { name: 'Bite', desc: bite },
    { name: 'Ember Breath (Recharge 5-6)', desc: breath },
  ],
  legendary_actions: [{ name: 'Roll (Costs 2 Actions)', desc: roll }],
};

export const fiveETools = {
  name,
  source: 'Kiln',
  size: ['L'],
  type: { type: 'elemental' },
  ac: [{ ac: 15, from: ['natural armor'] }],
  hp: { average: 68, formula: '8d10 + 24' },
  speed: { walk: 30, swim: { number: 40, condition: '(in lava)' } },
  ...short,
  save: { con: '+5' },
  skill: { perception: '+3' },
  resist: [
    'cold',
    { resist: ['bludgeoning', 'piercing', 'slashing'], note: 'from nonmagical attacks' },
  ],
  immune: ['fire'],
  conditionImmune: ['prone'],
  cr: { cr: '4', lair: '5' },
  action: [
    {
      name: 'Bite',
      entries: [
        '{@atk mw} {@hit 6} to hit, reach 5 ft., one target. {@h}11 ({@damage 2d6 + 4}) piercing damage.',
      ],
    },
    { name: 'Ember Breath {@recharge 5}', entries: [breath.replace('DC 13', '{@dc 13}')] },
  ],
  legendary: [{ name: 'Roll (Costs 2 Actions)', entries: [roll] }],
};

const foundryScores = (values, saves) =>
  Object.fromEntries(
    Object.keys(short).map((key, i) => [
      key,
      { value: values[i], proficient: Number(saves.includes(key)) },
    ]),
  );

const foundryNewt = {
  abilities: foundryScores(scores, ['con']),
  attributes: {
    ac: { calc: 'natural', flat: 15 },
    hp: { value: 68, max: 68, formula: '8d10 + 24' },
    movement: { walk: '30', swim: 40, fly: 0 },
  },
  details: { cr: 4, type: { value: 'elemental' } },
  skills: { prc: { value: 1, ability: 'wis' } },
  traits: {
    size: 'lg',
    dr: { value: ['cold', 'bludgeoning', 'piercing', 'slashing'], bypasses: ['mgc'] },
    di: { value: ['fire'] },
    ci: { value: ['prone'] },
  },
};

const foundryOld = {
  name,
  type: 'npc',
  data: { ...foundryNewt, traits: { ...foundryNewt.traits, dr: { value: ['cold', 'physical'] } } },
  items: [
    {
      name: 'Bite',
      type: 'weapon',
      data: {
        actionType: 'mwak',
        activation: { type: 'action' },
        damage: { parts: [['2d6 + @mod', 'piercing']] },
      },
    },
    {
      name: 'Ember Breath',
      type: 'feat',
      data: {
        description: {
          value: `<section class="secret"><p>${breath}</p></section><p>It coughs.</p>`,
        },
        activation: { type: 'action' },
        recharge: { value: 5 },
      },
    },
    {
      name: 'Roll',
      type: 'feat',
      data: { description: { value: roll }, activation: { type: 'legendary', cost: 2 } },
    },
  ],
};

const foundryNew = {
  name,
  type: 'npc',
  system: foundryNewt,
  items: [
    {
      name: 'Bite',
      type: 'weapon',
      system: {
        description: { value: '<p>[[/attack extended]]. [[/damage average extended]].</p>' },
        damage: { base: { number: 2, denomination: 6, types: ['piercing'] } },
        activities: {
          a: { type: 'attack', activation: { type: 'action' }, attack: { ability: 'str' } },
        },
      },
    },
    {
      name: 'Ember Breath',
      type: 'feat',
      system: {
        description: {
          value:
            '<p><em>Dexterity Saving Throw:</em> DC [[lookup @save.dc.value\nactivity=b]], each creature near the [[lookup @name lowercase]]{monster}.</p><p><em>Failure:</em> [[/damage average]] damage.</p><p><em>Success:</em> Half damage.</p>',
        },
        uses: { max: '1', recovery: [{ period: 'recharge', formula: '5' }] },
        activities: {
          b: {
            _id: 'b',
            type: 'save',
            activation: { type: 'action' },
            save: { ability: ['dex'], dc: { calculation: 'con', formula: '11' } },
            damage: { parts: [{ number: 4, denomination: '6', types: ['fire'] }] },
          },
        },
      },
    },
    {
      name: 'Roll',
      type: 'feat',
      system: {
        description: { value: 'It @UUID[Compendium.x.y]{rolls} 10 feet.' },
        activities: { c: { type: 'utility', activation: { type: 'legendary', value: 2 } } },
      },
    },
  ],
};

export const tetraCube = {
  name,
  size: 'large',
  type: 'elemental',
  hitDice: '8',
  hpText: '4 (1d8)',
  armorName: 'natural armor',
  natArmorBonus: 4,
  shieldBonus: 0,
  otherArmorDesc: '10 (armor)',
  speed: 30,
  swimSpeed: '40',
  flySpeed: 0,
  ...Object.fromEntries(Object.entries(short).map(([key, score]) => [`${key}Points`, score])),
  cr: '4',
  sthrows: [{ name: 'con' }],
  skills: [{ name: 'perception', stat: 'wis' }],
  damagetypes: [
    { name: 'cold', type: 'r' },
    { name: 'fire', type: 'i' },
  ],
  specialdamage: [{ name: weapons, type: 'r' }],
  conditions: [{ name: 'prone' }],
  actions: [
    {
      name: 'Bite',
      desc: '_Melee Weapon Attack:_ [STR ATK] to hit, reach 5 ft., one target. _Hit:_ [STR 2D6] piercing damage.',
    },
    {
      name: 'Ember Breath (Recharge 5-6)',
      desc: breath.replace('13', '[CON SAVE]').replace('14 (4d6)', '[4D6]'),
    },
  ],
  isLegendary: true,
  legendaries: [{ name: 'Roll (Costs 2 Actions)', desc: roll }],
  isLair: false,
  lairs: [{ name: 'Left over', desc: 'From another monster.' }],
};

export const jsonMonsters = {
  'Improved Initiative': [improvedInitiative],
  'Open5e v1': { count: 900, results: [open5e] },
  'Open5e v2': {
    key: 'kiln_cinder-newt',
    name,
    size: { name: 'Large' },
    armor_class: 15,
    hit_points: 68,
    hit_dice: '8d10+24',
    speed: { walk: 30, swim: 40, unit: 'feet' },
    ability_scores: long,
    saving_throws: { constitution: 5 },
    skill_bonuses: { perception: 3 },
    resistances_and_immunities: {
      damage_resistances_display: `cold; ${weapons}`,
      damage_immunities: [{ name: 'Fire' }],
      condition_immunities: [{ name: 'Prone' }],
    },
    challenge_rating: 4,
    actions: [
      {
        name: 'Ember Breath',
        desc: breath,
        action_type: 'ACTION',
        order_in_statblock: 1,
        usage_limits: { type: 'RECHARGE_ON_ROLL', param: 5 },
      },
      {
        name: 'Bite',
        desc: bite,
        action_type: 'ACTION',
        order_in_statblock: 0,
        legendary_action_cost: 1,
      },
      {
        name: 'Roll',
        desc: roll,
        action_type: 'LEGENDARY_ACTION',
        order_in_statblock: 2,
        legendary_action_cost: 2,
      },
    ],
  },
  '5e-database': {
    ...open5e,
    slug: undefined,
    index: 'cinder-newt',
    armor_class: [
      { type: 'natural', value: 13 },
      { type: 'armor', value: 15, armor: [{ name: 'Shield' }] },
      { type: 'spell', value: 18, spell: { name: 'Barkskin' } },
    ],
    speed: { walk: '30 ft.', swim: '40 ft.' },
    proficiencies: [
      { value: 5, proficiency: { name: 'Saving Throw: CON' } },
      { value: 3, proficiency: { name: 'Skill: Perception' } },
    ],
    damage_resistances: ['cold', weapons],
    condition_immunities: [{ name: 'Prone' }],
    actions: [
      { name: 'Bite', desc: bite },
      { name: 'Ember Breath', desc: breath, usage: { type: 'recharge on roll', min_value: 5 } },
    ],
  },
  '5etools': { monster: [fiveETools] },
  'Tetra-cube': tetraCube,
  'Foundry VTT (old)': foundryOld,
  'Foundry VTT (new)': foundryNew,
};

const yaml = `name: ${name}
image: [[newt.png]]
size: Large
ac: "15"
hp: 68
hit_dice: 8d10
speed: 30 ft., swim 40 ft.
stats: [${scores}]
saves:
  - constitution: 5
skillsaves:
  - perception: 3
damage_resistances: cold; ${weapons}
damage_immunities: fire
condition_immunities: prone
cr: 4
actions:
  - name: Bite
    desc: "${bite}"
  - ["Ember Breath (Recharge 5-6)", "${breath.replace('fire', '[[Damage Types|fire]]')}"]
legendary_actions:
  - name: Roll (Costs 2 Actions)
    desc: ${roll}`;

export const textMonsters = {
  'Fight Club 5e': `<?xml version="1.0" encoding="UTF-8"?>
<compendium version="5">
<item><name>Rope</name></item>
<monster><name>Cinder&#32;Newt</name><size>L</size><type>elemental, kiln book</type>
<ac>15 (natural armor)</ac><hp>68 (8d10+24)</hp><speed>30 ft., swim 40 ft.</speed>
${Object.entries(short)
  .map(([key, score]) => `<${key}>${score}</${key}>`)
  .join('')}
<save>Con +5</save><skill>Perception +3</skill><vulnerable/><resist>cold; ${weapons}</resist>
<immune>fire</immune><conditionImmune>prone</conditionImmune><cr>4</cr>
<trait><name>Source</name><text>Kiln Book p. 3</text></trait>
<action><name>Bite</name><text>${bite}</text><attack>Bite|6|2d6+4</attack></action>
<action><name>Ember Breath</name><text>${breath}</text><text/><recharge>D5</recharge></action>
<legendary><text>The newt can take 3 legendary actions.</text></legendary>
<legendary><name>Roll (Costs 2 Actions)</name><text>${roll}</text></legendary>
</monster>
</compendium>`,
  'Fantasy Statblocks (fence)': `---\nstatblock: inline\nname: Newt notes\n---\n# Newts\n\`\`\`statblock\n${yaml}\n\`\`\`\n`,
  'Fantasy Statblocks (front matter)': `---\nstatblock: true\n${yaml}\n---\n\`\`\`statblock\nmonster: ${name}\n\`\`\`\n`,
  CSV: `Name,Size,AC,HP,Hit Dice,Speed,STR,DEX,CON,INT,WIS,CHA,Con Save,Skills,Resistances,Immunities,CR,Actions,Legendary Actions
${name},Large,15,68,8d10+24,"30 ft., swim 40 ft.",${scores},+5,Perception +3,"cold; ${weapons}",fire; prone,4,"Bite. ${bite}
Ember Breath (Recharge 5-6). ${breath}",Roll (Costs 2 Actions). ${roll}
`,
  'Stat block text (2014, from a PDF)': `${name}
Large elemental, unaligned
Armor Class 15 (natural armor)
Hit Points 68 (8d10 + 24)
Speed 30 ft., swim 40 ft.
STR DEX CON INT WIS CHA
18 (+4) 12 (+1) 16 (+3) 5 (−3) 13 (+1) 7 (−2)
Saving Throws Con +5
Skills Perception +3
Damage Resistances cold; bludgeoning, piercing, and
slashing from nonmagical attacks
Damage Immunities fire
Condition Immunities prone
Senses passive Perception 13
Languages —
Challenge 4 (1,100 XP)
ACTIONS
${bite.replace('Melee', 'Bite. Melee').replace('one ', 'one\n')}
Ember Breath (Recharge 5–6). ${breath.replace('saving', 'sav-\ning').replace('taking ', 'taking\n')}
Legendary Actions
The newt can take 3 legendary actions, choosing from the
options below.
Roll (Costs 2 Actions). ${roll}`,
  'Stat block text (2014, from a web page)': `${name}

Large Elemental, Unaligned

Armor Class
15 (natural armor)
Hit Points
68 (8d10 + 24)
Speed
30 ft., swim 40 ft.
${Object.entries(short)
  .map(([key, score]) => `${key.toUpperCase()}\n${score}\n(+1)`)
  .join('\n')}
Saving Throws CON +5
Skills Perception +3
Damage Resistances Cold; Bludgeoning, Piercing, and Slashing from Nonmagical Attacks
Damage Immunities Fire
Condition Immunities Prone
Challenge 4 (1,100 XP) Proficiency Bonus +2

Actions

Bite. ${bite}

Ember Breath (Recharge 5-6). ${breath}

Legendary Actions

Roll (Costs 2 Actions). ${roll}`,
  'Stat block text (Markdown)': `___
> ## ${name}
>*Large elemental, unaligned*
> ___
> - **Armor Class** 15 (natural armor)
> - **Hit Points** 68 (8d10 + 24)
> - **Speed** 30 ft., swim 40 ft.
>|STR|DEX|CON|INT|WIS|CHA|
>|:---:|:---:|:---:|:---:|:---:|:---:|
>|18 (+4)|12 (+1)|16 (+3)|5 (-3)|13 (+1)|7 (-2)|
> - **Saving Throws** Con +5
> - **Skills** Perception +3
> - **Damage Resistances** cold; ${weapons}
> - **Damage Immunities** fire
> - **Condition Immunities** prone
> - **Challenge** 4 (1,100 XP)
> ### Actions
> ***Bite.*** ${bite}
>
> ***Ember Breath (Recharge 5-6).*** ${breath}
> ### Legendary Actions
> **Roll (Costs 2 Actions).** ${roll}`,
  'Stat block text (2024)': `${name}
Large Elemental, Unaligned
AC 15 Initiative +1 (11)
HP 68 (8d10 + 24)
Speed 30 ft., Swim 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 18 +4 +4 Dex 12 +1 +1 Con 16 +3 +5
Int 5 −3 −3 WIS 13 +1 +1 Cha 7 −2 −2
Skills Perception +3
Resistances Cold; ${weapons}
Immunities Fire; Prone
Senses Darkvision 60 ft.;
Passive Perception 13
Languages None
CR 4 (XP 1,100; PB +2)
Actions
Bite. Melee Attack Roll: +6, reach 5 ft. Hit: 11 (2d6 + 4)
Piercing damage.
Ember Breath (Recharge 5–6). Dexterity Saving Throw: DC 13, each creature in a 15-foot
Cone. Failure: 14 (4d6) Fire damage.
Success: Half damage.
Legendary Actions
Legendary Action Uses: 3 (4 in Lair). Immediately after another creature's turn, it may use one.
Roll (Costs 2 Actions). ${roll}`,
};

export const modifier = (type, subType, more = {}) => ({
  type,
  subType,
  isGranted: false,
  ...more,
});

/** Fighter 3 / Sorcerer 2, in half plate, with an attuned ring and a belt that is not. */
export const beyondCharacter = {
  name: 'Orla Fenn',
  username: 'someone-else',
  baseHitPoints: 30,
  removedHitPoints: 6,
  temporaryHitPoints: 3,
  stats: [15, 16, 13, 8, 10, 14].map((value, i) => ({ id: i + 1, value })),
  bonusStats: [{ id: 3, value: null }],
  overrideStats: [{ id: 4, value: 12 }],
  race: { fullName: 'Hill Dwarf', sizeId: 4, weightSpeeds: { normal: { walk: 25, fly: 0 } } },
  classes: [
    {
      level: 3,
      isStartingClass: true,
      definition: { name: 'Fighter', hitDice: 10 },
      classFeatures: [1, 4].map((level) => ({ definition: { id: level, requiredLevel: level } })),
    },
    {
      level: 2,
      isStartingClass: false,
      definition: { name: 'Sorcerer', hitDice: 6, canCastSpells: true, spellCastingAbilityId: 6 },
      classFeatures: [{ definition: { id: 20, requiredLevel: 1 } }],
    },
  ],
  modifiers: {
    race: [
      modifier('bonus', 'constitution-score', { value: 2 }),
      modifier('bonus', 'hit-points-per-level', { value: 1 }),
      modifier('resistance', 'poison'),
    ],
    class: [
      modifier('proficiency', 'constitution-saving-throws', { componentId: 1 }),
      modifier('proficiency', 'martial-weapons', { componentId: 1 }),
      modifier('bonus', 'armored-armor-class', { value: 1, componentId: 1 }),
      modifier('bonus', 'dexterity-score', { value: 2, componentId: 4 }),
      modifier('proficiency', 'charisma-saving-throws', { componentId: 20 }),
      modifier('bonus', 'hit-points-per-level', { value: 1, componentId: 20 }),
    ],
    item: [
      modifier('set', 'strength-score', { value: 21, componentId: 71, requiresAttunement: true }),
    ],
  },
  inventory: [
    { equipped: true, definition: { name: 'Half Plate', armorClass: 15, armorTypeId: 2 } },
    { equipped: false, definition: { name: 'Shield', armorClass: 2, armorTypeId: 4 } },
    { equipped: true, isAttuned: false, definition: { id: 71, name: 'Belt', canAttune: true } },
    {
      equipped: true,
      isAttuned: true,
      definition: {
        name: 'Ring',
        canAttune: true,
        grantedModifiers: ['armor-class', 'saving-throws'].map((what) =>
          modifier('bonus', what, { value: 1 }),
        ),
      },
    },
    {
      equipped: true,
      definition: {
        name: 'Rapier',
        filterType: 'Weapon',
        attackType: 1,
        categoryId: 2,
        damage: { diceString: '1d8' },
        damageType: 'Piercing',
        properties: [{ name: 'Finesse' }],
      },
    },
  ],
  actions: {
    class: [
      {
        name: 'Second Wind',
        activation: { activationType: 3 },
        limitedUse: { maxUses: 1, resetType: 1 },
      },
    ],
  },
};

export const effect = (key, value, more = {}) => ({
  changes: [{ key: `system.${key}`, mode: 2, value }],
  ...more,
});

const foundryClass = (title, levels, die, points, progression) => ({
  name: title,
  type: 'class',
  system: {
    levels,
    hd: { denomination: die },
    spellcasting: { progression, ability: progression === 'none' ? '' : 'cha' },
    advancement: [{ type: 'HitPoints', value: points }],
  },
});

/** The same character. */
export const foundryCharacter = {
  name: 'Orla Fenn',
  type: 'character',
  system: {
    abilities: foundryScores([15, 16, 15, 12, 10, 14], ['con']),
    attributes: {
      ac: { calc: 'default', flat: 30 },
      hp: {
        value: 41,
        max: null,
        temp: 3,
        bonuses: { level: '1', overall: '@classes.sorcerer.levels' },
      },
    },
  },
  effects: [
    effect('attributes.ac.bonus', '+1', { transfer: false }),
    effect('attributes.ac.bonus', '5', { disabled: true }),
    effect('attributes.ac.bonus', '2', { duration: { seconds: 600 } }),
  ],
  items: [
    foundryClass('Fighter', 3, 'd10', { 1: 'max', 2: 'avg', 3: 6 }, 'none'),
    foundryClass('Sorcerer', 2, 'd6', { 1: 'avg', 2: 'avg' }, 'full'),
    {
      name: 'Hill Dwarf',
      type: 'race',
      system: { movement: { walk: 25 } },
      effects: [effect('traits.dr.value', 'poison')],
    },
    {
      name: 'Half Plate',
      type: 'equipment',
      system: { equipped: true, type: { value: 'medium' }, armor: { value: 15, dex: 2 } },
    },
    {
      name: 'Shield',
      type: 'equipment',
      system: { equipped: false, type: { value: 'shield' }, armor: { value: 2 } },
    },
    {
      name: 'Ring',
      type: 'equipment',
      system: { equipped: true, attunement: 'required', attuned: true },
      effects: [effect('attributes.ac.bonus', '1'), effect('bonuses.abilities.save', '+1')],
    },
    {
      name: 'Belt',
      type: 'equipment',
      system: { equipped: true, attunement: 'required', attuned: false },
      effects: [effect('abilities.str.value', '6')],
    },
    {
      name: 'Rapier',
      type: 'weapon',
      system: {
        properties: ['fin'],
        damage: { base: { number: 1, denomination: 8, types: ['piercing'] } },
        activities: { a: { type: 'attack' } },
      },
    },
    {
      name: 'Second Wind',
      type: 'feat',
      system: { activation: { type: 'bonus' }, uses: { max: 'max(1, @prof - 2)', per: 'sr' } },
    },
  ],
};

const combatant = (Id, StatBlock, more) => ({
  Id,
  StatBlock,
  CurrentHP: 68,
  IndexLabel: 1,
  ...more,
});
const scout = {
  Name: 'Pell',
  Type: 'Halfling Rogue',
  Challenge: '3',
  Player: 'player',
  HP: { Value: 21, Notes: '(1d1+0)' },
  AC: { Value: 14 },
  Abilities: { Dex: 16 },
  InitiativeModifier: 5,
};

export const improvedInitiativeExport = {
  'ImprovedInitiative.Creatures': '[]',
  'ImprovedInitiative.ImprovedInitiative.Creatures.a': JSON.stringify(improvedInitiative),
  'PersistentCharacters.b': { Name: 'Pell', CurrentHP: 9, StatBlock: scout },
  'ImprovedInitiative.Spells.c': '{"Name":"Spark"}',
  'ImprovedInitiative.AutoSavedEncounters.default': {
    ActiveCombatantId: 'z',
    RoundCounter: 3,
    Combatants: [
      combatant('w', { Name: 'Blank' }),
      combatant('x', scout, { CurrentHP: -4, Initiative: 18 }),
      combatant('y', improvedInitiative, {
        Initiative: 0,
        Hidden: true,
        Alias: 'Smoky',
        TemporaryHP: 5,
      }),
      combatant('z', improvedInitiative, {
        Initiative: 7,
        IndexLabel: 2,
        Tags: [
          { Text: 'Prone', DurationRemaining: -1 },
          { Text: 'Hexed', DurationRemaining: 2 },
          { Text: 'Stunned', DurationRemaining: 0 },
        ],
      }),
    ],
  },
};

export const gameMasterCampaign = `<data version="5"><campaign><name>Reeds</name>
<pc><uid>1</uid><label>Wren</label><name>Dwarf Cleric 5</name><ac>18</ac><hpMax>38</hpMax><hpCurrent>20</hpCurrent>
<abilities>14,8,14,10,17,12</abilities><savingThrow><ability>4</ability><modifier>6</modifier></savingThrow></pc>
<adventure><encounter><name>Ford</name>
<combatant><pc><uid>1</uid></pc></combatant>
<combatant><monster><label>Eel 2</label><name>Eel</name><size>1</size><ac>12</ac><hpMax>9</hpMax><hd>2d6+2</hd><cr>-1</cr></monster></combatant>
<combatant><monster>Heron</monster></combatant>
</encounter></adventure></campaign></data>`;

export const fightClubCharacter = `<pc version="5"><character><name>Brakka</name><abilities>15,14,13,12,10,8,</abilities><hpMax>28</hpMax>
<race><name>Dwarf</name><speed>25</speed><mod><category>1</category><type>2</type><value>2</value></mod></race>
<class><name>Fighter</name><level>3</level><hd>3</hd><proficiency>2</proficiency><proficiency>103</proficiency></class>
<item><name>Chain Mail</name><slot>5</slot></item><item><name>Shield</name></item></character></pc>`;

export const partyCsv = `Character,Player,Class,Level,Max HP,HP,AC,DEX,CON,Hit Die
Zoë,Sam,Wizard,5,27,20,12,14,12,d6
"Bryn, the Bold",Kit,Fighter 3 / Rogue 2,,41,,16,+3,14,
`;
