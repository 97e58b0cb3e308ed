import { turnsPerMinute } from '../clock';
import type { Caster } from '../prose/spellcasting';
import { abilityBonus, classLevel } from '../rules/statistics';
import type { Lasting } from '../schema/condition';
import type { Modifier } from '../schema/modifier';
import type { StatBlock } from '../schema/stat-block';
import { abilities, abilityNames } from '../vocabulary';
import type { DamageType } from '../vocabulary';
import {
  add,
  advantage,
  advantageAgainst,
  condition,
  disadvantage,
  flag,
  halfSpeed,
  immuneTo,
  limited,
  noSpeed,
  resist,
  slower,
  weaponTypes,
  when,
} from './modifiers';

/** What an effect's figures may depend on. */
export interface Giving {
  bearer: StatBlock;
  /** Whoever gives it, or else its bearer. */
  source: StatBlock;
  caster: () => Caster;
  slot: number;
  revised: boolean;
}

export interface EffectRow {
  /** A spell's level. */
  spell?: number;
  concentration?: boolean;
  /** `whose` is its source's turn when this is set, and else its bearer's. */
  lasts?: Lasting & { ofSource?: boolean };
  /** Its bearer is its source, whoever's turn it is. */
  self?: boolean;
  /** The spell goes on when nobody bears it. */
  outlastsTargets?: boolean;
  modifiers: Modifier[];
  /** What the modifiers do not say. */
  note?: string;
}

const rounds = (count: number): Lasting => ({ until: 'rounds', rounds: count });
const minutes = (count: number) => rounds(count * turnsPerMinute);
const hours = (count: number) => minutes(count * 60);
const nextTurn = (edge: 'start' | 'end', ofSource = false) =>
  ({ until: 'turn', edge, ofSource }) as const;

const spell = (level: number, lasts: EffectRow['lasts'], ...modifiers: (Modifier | Modifier[])[]) =>
  ({ spell: level, lasts, modifiers: modifiers.flat() }) satisfies EffectRow;
const held = (...row: Parameters<typeof spell>) => ({ ...spell(...row), concentration: true });

const set = (on: 'ac' | 'flySpeed' | 'climbSpeed', value: number): Modifier => ({
  kind: 'set',
  on,
  value,
});
const endsAt = (at: 'damaged' | 'healed' | 'hitting'): Modifier => ({ kind: 'end', at });
const extra = (on: 'weaponDamage' | 'damageAgainst', value: string, type?: DamageType) =>
  ({ kind: 'add', on, value, type }) satisfies Modifier;
const mark = (type?: DamageType) =>
  when({ other: 'source' }, [extra('damageAgainst', '1d6', type)]);
const markLasts = (slot: number) => hours(slot >= 5 ? 24 : slot >= 3 ? 8 : 1);
const byChoice = (toggle: string, modifiers: Modifier[]) =>
  limited('once', when({ toggle }, modifiers));
const stony = (revised: boolean): Modifier[] =>
  weaponTypes.map((type) => ({ kind: 'resist', type, unless: revised ? [] : ['magical'] }));
const unseen = disadvantage('attacksAgainst');
const stepOf = (level: number, steps: number[]) => steps.filter((step) => level >= step).length;
const flames = (type: DamageType, resisted: DamageType) => () => ({
  ...spell(4, minutes(10), resist(resisted), { kind: 'harm', at: 'struck', dice: '2d8', type }),
  self: true,
});

type Rows = Record<string, (giving: Giving) => EffectRow>;

const variants = <K extends string>(
  keys: readonly K[],
  name: (key: K) => string,
  row: (key: K) => EffectRow,
): Rows => Object.fromEntries(keys.map((key) => [name(key), () => row(key)]));

/** The effects that can be given by name. A typed start of a name takes the first that fits. */
export const namedEffects: Rows = {
  Rage: ({ bearer, revised }) => ({
    self: true,
    lasts: minutes(revised ? 10 : 1),
    modifiers: [
      ...resist(...weaponTypes),
      ...advantage('strChecks', 'strSaves'),
      ...add(2 + stepOf(classLevel(bearer, 'barbarian'), [9, 16]), 'meleeDamage'),
      flag('noConcentration'),
      { kind: 'endsWith', name: revised ? 'incapacitated' : 'unconscious' },
    ],
  }),
  'Reckless Attack': () => ({
    self: true,
    lasts: nextTurn('start'),
    modifiers: advantage('meleeAttacks', 'attacksAgainst'),
  }),
  Dodge: () => ({
    self: true,
    lasts: nextTurn('start'),
    modifiers: [...unseen, ...advantage('dexSaves'), { kind: 'endsWith', name: 'incapacitated' }],
    note: 'Not while its speed is 0.',
  }),
  Bless: () => held(1, minutes(1), add('1d4', 'attacks', 'saves')),
  Bane: () => held(1, minutes(1), add('-1d4', 'attacks', 'saves')),
  Shield: () => ({
    ...spell(1, nextTurn('start'), [
      ...add(5, 'ac'),
      ...when({ attack: 'Magic Missile' }, [{ kind: 'multiply', on: 'damageTaken', value: 0 }]),
    ]),
    self: true,
  }),
  'Shield of Faith': () => held(1, minutes(10), add(2, 'ac')),
  'Mage Armor': ({ bearer }) =>
    spell(1, hours(8), set('ac', Math.max(bearer.ac, 13 + abilityBonus(bearer, 'dex')))),
  Haste: () => ({
    ...held(3, minutes(1), add(2, 'ac'), advantage('dexSaves'), {
      kind: 'multiply',
      on: 'speed',
      value: 2,
    }),
    note: 'One more action each turn. When it ends, it loses a turn.',
  }),
  Slow: () =>
    held(
      3,
      minutes(1),
      halfSpeed,
      add(-2, 'ac', 'dexSaves'),
      flag('noReactions'),
      flag('oneAttack'),
    ),
  'Half cover': () => ({ modifiers: add(2, 'ac', 'dexSaves') }),
  'Three-quarters cover': () => ({ modifiers: add(5, 'ac', 'dexSaves') }),
  'Bardic Inspiration': ({ source, revised }) => ({
    lasts: minutes(revised ? 60 : 10),
    modifiers: byChoice(
      'Bardic Inspiration',
      add(
        `1d${6 + 2 * stepOf(classLevel(source, 'bard'), [5, 10, 15])}`,
        'attacks',
        'checks',
        'saves',
      ),
    ),
  }),
  Aid: ({ slot }) => spell(2, hours(8), add(5 * (Math.max(2, slot) - 1), 'maxHp')),
  Barkskin: ({ revised }) =>
    (revised ? spell : held)(2, hours(1), { kind: 'floor', on: 'ac', value: revised ? 17 : 16 }),
  'Beacon of Hope': () =>
    held(3, minutes(1), advantage('wisSaves', 'deathSaves'), flag('fullHealing')),
  Blur: () => ({
    ...held(2, minutes(1), unseen),
    self: true,
    note: 'Not against blindsight or truesight.',
  }),
  'Branding Smite': ({ slot }) => ({
    ...held(
      2,
      minutes(1),
      limited('once', [extra('weaponDamage', `${Math.max(2, slot)}d6`, 'radiant')]),
    ),
    self: true,
  }),
  'Chill Touch': ({ revised }) =>
    spell(0, nextTurn(revised ? 'end' : 'start', true), flag('noHealing')),
  'Death Ward': () => spell(4, hours(8), { kind: 'endure', evenOutright: true, limit: 'once' }),
  'Divine Favor': ({ revised }) => ({
    ...(revised ? spell : held)(1, minutes(1), extra('weaponDamage', '1d4', 'radiant')),
    self: true,
  }),
  ...variants(
    abilities,
    (ability) => `Enhance Ability (${abilityNames[ability]})`,
    (ability) => held(2, hours(1), advantage(`${ability}Checks`)),
  ),
  Enlarge: () =>
    held(2, minutes(1), advantage('strChecks', 'strSaves'), add('1d4', 'weaponDamage')),
  Reduce: () =>
    held(2, minutes(1), disadvantage('strChecks', 'strSaves'), add('-1d4', 'weaponDamage')),
  'Faerie Fire': () => held(1, minutes(1), advantage('attacksAgainst'), immuneTo('invisible')),
  'Fire Shield (warm)': flames('fire', 'cold'),
  'Fire Shield (chill)': flames('cold', 'fire'),
  Fly: () => held(3, minutes(10), set('flySpeed', 60)),
  Foresight: () => spell(9, hours(8), advantage('attacks', 'checks', 'saves'), unseen),
  'Freedom of Movement': () => ({
    ...spell(4, hours(1)),
    note: 'Magic cannot slow, paralyze or restrain it, and 5 ft of movement frees it from a grapple.',
  }),
  'Gaseous Form': ({ revised }) => ({
    ...held(
      3,
      hours(1),
      revised ? stony(true) : { kind: 'resist', type: 'all', unless: ['magical'] },
      advantage('strSaves', 'dexSaves', 'conSaves'),
      set('flySpeed', 10),
    ),
    note: 'It can only fly, and cannot attack or cast.',
  }),
  Guidance: ({ revised }) =>
    held(
      0,
      minutes(1),
      limited(revised ? undefined : 'once', when({ toggle: 'Guidance' }, add('1d4', 'checks'))),
    ),
  'Guiding Bolt': () =>
    spell(1, nextTurn('end', true), limited('once', advantage('attacksAgainst'))),
  Heroism: ({ caster }) =>
    held(1, minutes(1), immuneTo('frightened'), {
      kind: 'temporaryHp',
      at: 'turnStart',
      dice: String(Math.max(0, caster().modifier)),
    }),
  'Heroes’ Feast': () => ({
    ...spell(6, hours(24), immuneTo('frightened', 'poisoned'), advantage('wisSaves'), {
      kind: 'immune',
      type: 'poison',
    }),
    note: 'Roll 2d10, and add it to its maximum and its hit points.',
  }),
  Hex: ({ slot }) => ({
    ...held(1, markLasts(slot), mark('necrotic')),
    outlastsTargets: true,
    note: 'Disadvantage on checks of one ability.',
  }),
  'Hideous Laughter': () => held(1, minutes(1), condition('prone'), condition('incapacitated')),
  'Hold Person': () => held(2, minutes(1), condition('paralyzed')),
  'Hold Monster': () => held(5, minutes(1), condition('paralyzed')),
  'Holy Aura': () => held(8, minutes(1), advantage('saves'), unseen),
  'Hunter’s Mark': ({ slot, revised }) => ({
    ...held(1, markLasts(slot), mark(revised ? 'force' : undefined)),
    outlastsTargets: true,
  }),
  'Hypnotic Pattern': () =>
    held(
      3,
      minutes(1),
      condition('charmed'),
      condition('incapacitated'),
      noSpeed,
      endsAt('damaged'),
    ),
  Invisibility: () => ({
    ...held(2, hours(1), condition('invisible'), limited('once', advantage('attacks'))),
    note: 'It ends when it attacks or casts.',
  }),
  'Greater Invisibility': () => held(4, minutes(1), condition('invisible')),
  'Irresistible Dance': () =>
    held(6, minutes(1), disadvantage('dexSaves', 'attacks'), advantage('attacksAgainst')),
  Longstrider: () => spell(1, hours(1), add(10, 'speed')),
  'Magic Weapon': ({ slot, revised }) =>
    (revised ? spell : held)(
      2,
      hours(1),
      add(1 + stepOf(slot, [revised ? 3 : 4, 6]), 'weaponAttacks', 'weaponDamage'),
      flag('magicWeapons'),
    ),
  'Mind Blank': () => spell(8, hours(24), immuneTo('charmed'), { kind: 'immune', type: 'psychic' }),
  'Mirror Image': () => ({
    ...spell(2, minutes(1), {
      kind: 'remind',
      at: 'struck',
      text: 'The attack may hit a duplicate.',
    }),
    self: true,
  }),
  'Pass without Trace': () => held(2, hours(1), add(10, 'stealthChecks')),
  ...variants(
    ['acid', 'cold', 'fire', 'lightning', 'thunder'],
    (type) => `Protection from Energy (${type})`,
    (type) => held(3, hours(1), resist(type)),
  ),
  'Protection from Evil and Good': () =>
    held(
      1,
      minutes(10),
      when({ toggle: 'Against a warded kind' }, [
        ...unseen,
        ...advantageAgainst('charmed', 'frightened'),
      ]),
    ),
  'Protection from Poison': () =>
    spell(2, hours(1), resist('poison'), advantageAgainst('poisoned')),
  'Ray of Enfeeblement': ({ revised }) =>
    held(
      2,
      minutes(1),
      revised
        ? [...disadvantage('strChecks', 'strSaves', 'meleeAttacks'), ...add('-1d8', 'damage')]
        : { kind: 'multiply', on: 'meleeDamage', value: 0.5 },
    ),
  'Ray of Frost': () => spell(0, nextTurn('start', true), slower(10)),
  Resistance: ({ revised }) =>
    revised
      ? { ...held(0, minutes(1)), note: 'Once a turn it takes 1d4 less of the chosen damage.' }
      : held(0, minutes(1), byChoice('Resistance', add('1d4', 'saves'))),
  'Shocking Grasp': ({ revised }) =>
    revised
      ? { ...spell(0, nextTurn('start')), note: 'No opportunity attacks.' }
      : spell(0, nextTurn('start'), flag('noReactions')),
  Silence: () => held(2, minutes(10), condition('deafened'), { kind: 'immune', type: 'thunder' }),
  Sleep: ({ revised }) =>
    (revised ? held : spell)(1, minutes(1), condition('unconscious'), endsAt('damaged')),
  'Spider Climb': ({ bearer }) => held(2, hours(1), set('climbSpeed', bearer.speeds.walk ?? 0)),
  'Spirit Guardians': ({ slot, caster }) => ({
    ...held(3, minutes(10), {
      kind: 'harm',
      at: 'nearby',
      dice: `${Math.max(3, slot)}d8`,
      type: 'radiant',
      save: { ability: 'wis', dc: caster().dc },
    }),
    self: true,
    note: 'Foes within 15 ft have half speed.',
  }),
  Stoneskin: ({ revised }) => held(4, hours(1), stony(revised)),
  'True Strike': () => ({
    ...held(0, nextTurn('end'), limited('once', advantage('attacks'))),
    self: true,
  }),
  'Vicious Mockery': () => spell(0, nextTurn('end'), limited('once', disadvantage('attacks'))),
  'Warding Bond': () => ({
    ...spell(2, hours(1), add(1, 'ac', 'saves'), resist('all'), {
      kind: 'remind',
      at: 'damaged',
      text: 'Its caster takes the same damage.',
    }),
  }),
  Turned: ({ revised }) => ({
    lasts: minutes(1),
    modifiers: [
      ...(revised ? [condition('frightened'), condition('incapacitated')] : [flag('noReactions')]),
      endsAt('damaged'),
    ],
    note: revised ? 'It flees.' : 'It flees, and can only Dash or Dodge.',
  }),
  'Knocked out': () => ({
    lasts: hours(1),
    modifiers: [condition('unconscious'), endsAt('healed')],
  }),
  'No regeneration': () => ({ lasts: nextTurn('start'), modifiers: [flag('noRegeneration')] }),
  'Fear of fire': () => ({ lasts: nextTurn('end'), modifiers: disadvantage('attacks', 'checks') }),
  'Partly frozen': () => ({ lasts: nextTurn('end'), modifiers: [slower(20)] }),
};
