export const abilities = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof abilities)[number];

export const abilityNames: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

export const skillAbilities = {
  acrobatics: 'dex',
  'animal handling': 'wis',
  arcana: 'int',
  athletics: 'str',
  deception: 'cha',
  history: 'int',
  insight: 'wis',
  intimidation: 'cha',
  investigation: 'int',
  medicine: 'wis',
  nature: 'int',
  perception: 'wis',
  performance: 'cha',
  persuasion: 'cha',
  religion: 'int',
  'sleight of hand': 'dex',
  stealth: 'dex',
  survival: 'wis',
} as const satisfies Record<string, Ability>;
export type Skill = keyof typeof skillAbilities;
export const skills = Object.keys(skillAbilities) as Skill[];

export const damageTypes = [
  'acid',
  'bludgeoning',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'slashing',
  'thunder',
] as const;
export type DamageType = (typeof damageTypes)[number];

/** What lets a weapon past a resistance or an immunity. */
export const weaponQualities = ['magical', 'silvered', 'adamantine'] as const;
export type WeaponQuality = (typeof weaponQualities)[number];

export const conditionNames = [
  'blinded',
  'charmed',
  'deafened',
  'frightened',
  'grappled',
  'incapacitated',
  'invisible',
  'paralyzed',
  'petrified',
  'poisoned',
  'prone',
  'restrained',
  'stunned',
  'unconscious',
] as const;
export type ConditionName = (typeof conditionNames)[number];

export const sizes = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'] as const;
export type Size = (typeof sizes)[number];

export const hitDieSizes = [4, 6, 8, 10, 12, 20] as const;
export type HitDieSize = (typeof hitDieSizes)[number];

export const movements = ['walk', 'fly', 'climb', 'swim', 'burrow'] as const;
export type Movement = (typeof movements)[number];

/** An `npc` is a marked, recurring creature: it is kept between fights and injured like a character. */
export const creatureKinds = ['character', 'npc', 'monster'] as const;
export type CreatureKind = (typeof creatureKinds)[number];

/** Best first, so a higher index is a worse state. */
export const injuryLevels = [
  'uninjured',
  'bloodied',
  'wounded',
  'critical',
  'dying',
  'dead',
] as const;
export type InjuryLevel = (typeof injuryLevels)[number];

export const hurtLevels = ['bloodied', 'wounded', 'critical', 'dying'] as const;

/** What can call for a roll on an injury table, besides the DM. */
export const tableTriggers = ['critical', 'massive', 'drops', 'deathSave'] as const;
export type TableTrigger = (typeof tableTriggers)[number];

/** What an injury can be waited out in. */
export const waitUnits = ['shortRest', 'longRest', 'day', 'downtimeDay'] as const;
/** These also pass during a fight. */
export const briefUnits = ['round', 'minute', 'hour'] as const;
export type WaitUnit = (typeof waitUnits | typeof briefUnits)[number];

export const sides = ['left', 'right'] as const;
export type Side = (typeof sides)[number];

export const featureSections = [
  'trait',
  'action',
  'bonus',
  'reaction',
  'legendary',
  'lair',
] as const;
export type FeatureSection = (typeof featureSections)[number];

/** Where a location is drawn on the figure. */
export const bodyParts = ['head', 'eye', 'torso', 'arm', 'leg', 'body'] as const;
export type BodyPart = (typeof bodyParts)[number];

const perAbility = <S extends string>(suffix: S, noun: string) =>
  Object.fromEntries(abilities.map((a) => [a + suffix, `${abilityNames[a]} ${noun}`])) as Record<
    `${Ability}${S}`,
    string
  >;

/** The families of d20 rolls that a modifier can name. One roll falls under several. */
export const rollScopeNames = {
  attacks: 'attack rolls',
  weaponAttacks: 'melee and ranged weapon attacks',
  meleeAttacks: 'melee attacks',
  firstAttack: 'the first attack each turn',
  armAttacks: 'attacks with that arm',
  mentalSpellAttacks: 'spell attacks that use Wisdom or Intelligence',
  attacksAgainst: 'attacks against it',
  meleeAgainst: 'attacks against it from within 5 ft',
  rangedAgainst: 'attacks against it from beyond 5 ft',
  checks: 'ability checks',
  ...perAbility('Checks', 'checks'),
  initiative: 'initiative',
  sightChecks: 'Perception checks that rely on sight',
  handChecks: 'Dexterity checks with that hand',
  stealthChecks: 'Stealth checks',
  saves: 'saving throws',
  ...perAbility('Saves', 'saves'),
  concentration: 'concentration saves',
  deathSaves: 'death saves',
  recoverySaves: 'Recovery saves',
};
export type RollScope = keyof typeof rollScopeNames;
export const rollScopes = Object.keys(rollScopeNames) as RollScope[];

/** The numbers, other than d20 rolls, that a modifier can change. */
export const quantityNames = {
  ac: 'AC',
  speed: 'speed',
  flySpeed: 'fly speed',
  climbSpeed: 'climb speed',
  swimSpeed: 'swim speed',
  maxHp: 'hit point maximum',
  damage: 'damage dealt',
  weaponDamage: 'weapon damage',
  meleeDamage: 'melee weapon damage',
  damageAgainst: 'damage of attacks against it',
  damageTaken: 'damage taken',
};
export type Quantity = keyof typeof quantityNames;
export const quantities = Object.keys(quantityNames) as Quantity[];

/** What a roll may be made against, or damage may be. */
export const threats = ['magic', 'turning', 'critical', ...conditionNames, ...damageTypes] as const;
export type Threat = (typeof threats)[number];

/** The last three befall the other creature; all the rest befall the bearer. */
export const momentNames = {
  turnStart: 'at the start of its turn',
  turnEnd: 'at the end of its turn',
  sourceTurnStart: 'at the start of its source’s turn',
  sourceTurnEnd: 'at the end of its source’s turn',
  failedSave: 'when it fails the save to end it',
  damaged: 'when it takes damage',
  healed: 'when it is healed',
  zeroHp: 'when it drops to 0 HP',
  death: 'when it dies',
  hitting: 'for the target of its attack, on a hit',
  struck: 'for a creature that hits it in melee',
  nearby: 'for a foe that starts its turn nearby',
};
export type Moment = keyof typeof momentNames;
export const moments = Object.keys(momentNames) as Moment[];

/** Damage and healing never come at these, where each could set off the other without end. */
const answeringMoments: Moment[] = ['damaged', 'healed', 'zeroHp', 'death'];
export const hitPointMoments = moments.filter((moment) => !answeringMoments.includes(moment));

/** Effects that are either on or off. */
export const flagNames = {
  noReactions: 'no reactions',
  noConcentration: 'cannot concentrate',
  oneAttack: 'one attack per turn at most',
  armUseless: 'cannot use that arm',
  loseSpecialSpeed: 'loses its fly, climb or swim speed',
  unarmored: 'AC is 10 + Dexterity modifier',
  noHitDieBonus: 'no Constitution bonus on hit dice',
  halfHitDie: 'hit dice heal half',
  meleeCriticals: 'hits against it from within 5 ft are critical',
  criticals: 'its hits are critical',
  evasion: 'a Dexterity save for half takes none on a success, and half on a failure',
  magicWeapons: 'its weapon attacks are magical',
  noHealing: 'cannot regain hit points',
  noTemporaryHp: 'cannot gain temporary hit points',
  noRegeneration: 'does not regenerate',
  fullHealing: 'healing dice count as their highest',
  diesOnItsTurn: 'at 0 HP it dies only if its turn starts so',
  escapesAtZero: 'at 0 HP it neither dies nor falls',
};
export type Flag = keyof typeof flagNames;
export const flags = Object.keys(flagNames) as Flag[];

export const timeSpans = ['minutes', 'shortRest', 'longRest', 'travel', 'downtime'] as const;

/** How a wound ended that the DM took off by hand, which is as often a slip as a cure. */
export const removedByDm = 'Removed by the DM';
