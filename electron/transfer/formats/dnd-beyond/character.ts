import {
  abilities,
  conditionNames,
  damageTypes,
  movements,
  skillAbilities,
  skills,
} from '@shared/vocabulary';
import type { Ability, Skill } from '@shared/vocabulary';
import { armorWorn, beyondArmor } from './armor';
import { beyondFeatures } from './features';
import { abilityById, BeyondSheet, longName } from './sheet';
import { spellSlots } from '@shared/tables/spell-slots';
import { auraLeftOut } from '../common/classes';
import { joined, sum } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';
import type { StatBlockText } from '../common/stat-block-text';
import { sensesLine } from '../common/rules-text';

/** D&D Beyond's numbers for the values that a player can customise. */
const customSkill = { override: 23, misc: 24, magic: 25, training: 26 };
const customSave = { override: 38, misc: 39, magic: 40, training: 41 };

/** In the order of their ids. Skill ids start at 2 and go by ability. */
const skillsById = abilities.flatMap((a) => skills.filter((skill) => skillAbilities[skill] === a));
const sizesById = ['', '', 'tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'];
const movementsById = ['', 'walk', 'burrow', 'climb', 'fly', 'swim'];
const alignmentsById = ['good', 'neutral', 'evil'].flatMap((moral) =>
  ['lawful', 'neutral', 'chaotic'].map((order) => (order === moral ? moral : `${order} ${moral}`)),
);

function maxHpOf(sheet: BeyondSheet): number | undefined {
  const { file } = sheet;
  const base = file.number('baseHitPoints');
  if (file.number('overrideHitPoints') || !base) return file.number('overrideHitPoints');
  const perLevel = sheet
    .all('bonus', 'hit-points-per-level')
    .map(
      (modifier) =>
        sheet.worth(modifier) * (sheet.classOf(modifier)?.number('level') ?? sheet.level),
    );
  // Healing is filed as a bonus to hit points too, with dice.
  const fixed = sheet
    .all('bonus', 'hit-points')
    .filter((modifier) => !modifier.has('dice.diceString') && !modifier.has('restriction'))
    .map((modifier) => modifier.number('value', 'fixedValue'));
  return Math.max(
    1,
    sum([
      base,
      sheet.mod('con') * sheet.level,
      file.number('bonusHitPoints'),
      ...perLevel,
      ...fixed,
    ]),
  );
}

/** The part of the proficiency bonus that these rolls get. */
function training(sheet: BeyondSheet, subTypes: string[], custom?: number): number {
  const has = (type: string) => sheet.all(type, ...subTypes).length > 0;
  if (custom) return Math.floor(sheet.proficiency * ([0, 0, 0.5, 1, 2][custom] ?? 0));
  if (has('expertise') || has('twice-proficiency')) return sheet.proficiency * 2;
  if (has('proficiency')) return sheet.proficiency;
  if (has('half-proficiency-round-up')) return Math.ceil(sheet.proficiency / 2);
  return has('half-proficiency') ? Math.floor(sheet.proficiency / 2) : 0;
}

function rollBonus(
  sheet: BeyondSheet,
  ability: Ability,
  subTypes: string[],
  ids: typeof customSave,
  id: number,
) {
  const custom = (key: keyof typeof ids) => sheet.adjustment(ids[key], id)?.number();
  const parts = [
    training(sheet, subTypes, custom('training')),
    sheet.bonus(...subTypes),
    custom('misc'),
    custom('magic'),
  ];
  return custom('override') ?? sheet.mod(ability) + sum(parts);
}

const checksOf = (ability: Ability) => ['ability-checks', `${longName(ability)}-ability-checks`];

function skillOf(sheet: BeyondSheet, skill: Skill): number {
  const ability = skillAbilities[skill];
  return rollBonus(
    sheet,
    ability,
    [skill.replaceAll(' ', '-'), ...checksOf(ability)],
    customSkill,
    skillsById.indexOf(skill) + 2,
  );
}

function speedOf(sheet: BeyondSheet): string {
  const { suits, shields, heavy } = armorWorn(sheet);
  const hindered = (modifier: ForeignValue) =>
    heavy &&
    (/heavy/i.test(modifier.text('restriction')) ||
      sheet.classOf(modifier)?.text('definition.name') === 'Barbarian');
  const faster =
    sum(
      sheet
        .all('bonus', 'speed')
        .filter((m) => !hindered(m) && /^$|heavy/i.test(m.text('restriction')))
        .map((m) => sheet.worth(m)),
    ) + (suits.length || shields.length ? 0 : sheet.bonus('unarmored-movement'));
  const speed = (kind: string): number => {
    const moving = kind === 'swim' ? 'swimming' : `${kind}ing`;
    const custom = sheet.file
      .list('customSpeeds')
      .find((entry) => movementsById[entry.number('movementId') ?? 0] === kind);
    // An innate speed with no figure equals the walking speed.
    const innate = sheet
      .all('set', `innate-speed-${moving}`, `speed-${moving}`)
      .filter((m) => !m.text('restriction'));
    const base = Math.max(
      sheet.file.number(`race.weightSpeeds.normal.${kind}`) ?? 0,
      ...innate.map((m) => sheet.worth(m)),
    );
    const derived = base
      ? base + faster + sheet.bonus(`speed-${moving}`)
      : innate.length && kind !== 'walk'
        ? speed('walk')
        : 0;
    return custom?.number('distance') ?? derived;
  };
  return joined(movements.map((kind) => speed(kind) && `${kind} ${speed(kind)}`));
}

function spellcastingOf(sheet: BeyondSheet) {
  const casters = sheet.classes.filter(
    (owner) => owner.is('definition.canCastSpells') || owner.is('subclassDefinition.canCastSpells'),
  );
  const { pact = [], others = [] } = Object.groupBy(casters, (owner) =>
    /warlock|blood hunter/i.test(owner.text('definition.name')) ? 'pact' : 'others',
  );
  const slots = spellSlots(
    others.map((owner) => {
      const rules = owner.at('definition.spellRules');
      return {
        level: owner.number('level') ?? 0,
        divisor: rules.number('multiClassSpellSlotDivisor') || 1,
        roundsUp:
          rules.number('multiClassSpellSlotRounding') === 2 ||
          (others.length === 1 && rules.is('levelSpellSlots.1.0')),
      };
    }),
    sum(
      pact.map((owner) =>
        Math.floor(
          (owner.number('level') ?? 0) / (/warlock/i.test(owner.text('definition.name')) ? 1 : 3),
        ),
      ),
    ),
  );
  const main = casters.toSorted((a, b) => (b.number('level') ?? 0) - (a.number('level') ?? 0))[0];
  return {
    spellSlots: slots,
    spellAbility: abilityById(
      main?.number('definition.spellCastingAbilityId', 'subclassDefinition.spellCastingAbilityId'),
    ),
  };
}

export function readBeyond(file: ForeignValue): StatBlockText {
  const sheet = new BeyondSheet(file);
  const maxHp = maxHpOf(sheet);
  const defenses = (type: string, known: readonly string[]) =>
    joined(
      sheet.ofType(type).map((modifier) => {
        const what = modifier.text('subType').replaceAll('-', ' ');
        const applies = known.some((name) => what.includes(name));
        return applies && joined([what, modifier.text('restriction')], ' ');
      }),
      '; ',
    );
  const unusual = <K extends string>(
    keys: readonly K[],
    bonus: (key: K) => number,
    ability: (key: K) => Ability,
  ) => joined(keys.map((key) => bonus(key) !== sheet.mod(ability(key)) && `${key} ${bonus(key)}`));
  const save = (ability: Ability) =>
    rollBonus(
      sheet,
      ability,
      [`${longName(ability)}-saving-throws`, 'saving-throws'],
      customSave,
      abilities.indexOf(ability) + 1,
    );
  const initiative = ['initiative', ...checksOf('dex')];
  const classes = sheet.classes.map((owner) => ({
    name: owner.text('definition.name') || 'Class',
    level: owner.number('level') ?? 1,
  }));
  const hitDice = joined(
    sheet.classes.map((owner) => `${owner.text('level')}d${owner.text('definition.hitDice')}`),
    '+',
  );

  return {
    name: file.text('name'),
    kind: 'character',
    source: 'D&D Beyond',
    size:
      sheet.ofType('size')[0]?.text('subType') ||
      file.text('race.size') ||
      sizesById[file.number('race.sizeId') ?? 0],
    type: file.text('race.fullName', 'race.baseName'),
    alignment: alignmentsById[(file.number('alignmentId') ?? 0) - 1],
    ...beyondArmor(sheet),
    hp: maxHp,
    hitDice,
    speed: speedOf(sheet),
    scores: abilities.map((ability) => sheet.scores[ability]),
    saves: unusual(abilities, save, (ability) => ability),
    skills: unusual(
      skills,
      (skill) => skillOf(sheet, skill),
      (skill) => skillAbilities[skill],
    ),
    resistances: defenses('resistance', [...damageTypes, 'damage']),
    immunities: defenses('immunity', [...damageTypes, ...conditionNames, 'exhaustion']),
    vulnerabilities: defenses('vulnerability', damageTypes),
    senses: sensesLine(
      (sense) =>
        sheet.highest('set-base', sense) +
        sum(sheet.all('sense', sense).map((m) => sheet.worth(m))),
      10 + skillOf(sheet, 'perception') + sheet.bonus('passive-perception'),
    ),
    languages: joined([
      ...new Set(sheet.ofType('language').map((m) => m.text('friendlySubtypeName', 'subType'))),
    ]),
    proficiency: sheet.proficiency,
    initiative: sheet.mod('dex') + training(sheet, initiative) + sheet.bonus(...initiative),
    features: beyondFeatures(sheet),
    currentHp: maxHp && maxHp - (file.number('removedHitPoints') ?? 0),
    tempHp: file.number('temporaryHitPoints'),
    exact: {
      classes,
      ...auraLeftOut(classes),
      ...spellcastingOf(sheet),
    },
    // Without scores, what was built on them is a guess too.
    guessed: [
      ...(sheet.scores.con ? [] : (['maxHp'] as const)),
      ...(sheet.scores.dex ? [] : (['ac'] as const)),
    ],
  };
}
