import { formulaFault, isBonusDice } from '@shared/dice';
import { alike } from '@shared/patch';
import { levelName } from '@shared/rules/injuries/levels';
import type { Modifier, Proviso } from '@shared/schema/modifier';
import type { Rules } from '@shared/schema/rules';
import {
  isQuantity,
  otherProvisos,
  provisoText,
  selfProvisos,
  threatText,
} from '@shared/tables/modifier-text';
import {
  conditionNames,
  damageTypes,
  flagNames,
  hitPointMoments,
  hurtLevels,
  momentNames,
  moments,
  quantityNames,
  rollScopeNames,
  threats,
} from '@shared/vocabulary';
import { within } from '@shared/within';

type Kind = Modifier['kind'];

/** The kinds that the DM can pick: what each is called, and how a new one starts. */
const modifierKinds: [label: string, fresh: Modifier][] = [
  ['Disadvantage on', { kind: 'disadvantage', on: 'attacks' }],
  ['Advantage on', { kind: 'advantage', on: 'attacks' }],
  ['Add or subtract', { kind: 'add', on: 'ac', value: 1 }],
  ['Multiply', { kind: 'multiply', on: 'speed', value: 0.5 }],
  ['Set to', { kind: 'set', on: 'ac', value: 13 }],
  ['At least', { kind: 'floor', on: 'ac', value: 16 }],
  ['At most', { kind: 'cap', on: 'ac', value: 10 }],
  ['Always fails', { kind: 'autoFail', on: 'dexSaves' }],
  ['Always passes', { kind: 'autoPass', on: 'dexSaves' }],
  ['Resists', { kind: 'resist', type: 'fire' }],
  ['Immune to', { kind: 'immune', type: 'fire' }],
  ['Vulnerable to', { kind: 'vulnerable', type: 'fire' }],
  ['Healed by', { kind: 'absorb', type: 'fire' }],
  ['Condition', { kind: 'condition', name: 'poisoned' }],
  ['Cannot be', { kind: 'conditionImmunity', name: 'frightened' }],
  ['Damage', { kind: 'harm', at: 'turnStart', dice: '1d6', type: 'fire' }],
  ['Healing', { kind: 'heal', at: 'turnStart', dice: '1d6' }],
  ['Temporary HP', { kind: 'temporaryHp', at: 'turnStart', dice: '5' }],
  ['Gives', { kind: 'give', at: 'turnStart', name: 'poisoned' }],
  ['Reminder', { kind: 'remind', at: 'turnStart', text: 'Remember this' }],
  ['Stays at 1 HP', { kind: 'endure', limit: 'once' }],
  ['Ends', { kind: 'end', at: 'damaged' }],
  ['Ends if it is', { kind: 'endsWith', name: 'incapacitated' }],
  ['Other', { kind: 'flag', flag: 'noReactions' }],
];

/** These end their effect, or are spent by ending it. */
const endingKinds: Kind[] = ['end', 'endsWith', 'endure'];

/** Only a trait gives these. */
const traitKinds: typeof modifierKinds = [
  ['Regenerates', { kind: 'regenerate', at: 'turnStart', dice: '10' }],
  ['Is offered', { kind: 'offer', at: 'turnStart' }],
];

/** The kinds that a modifier can be changed to, its own among them. */
export const kindsFor = (modifier: Modifier, endable: boolean): typeof modifierKinds => [
  ...modifierKinds.filter(
    ([, { kind }]) => endable || kind === modifier.kind || !endingKinds.includes(kind),
  ),
  ...traitKinds.filter(([, { kind }]) => kind === modifier.kind),
];

type Options = [value: string, text: string][];

const named = (words: readonly string[]): Options => words.map((word) => [word, word]);
const [rolls, numbers] = [Object.entries(rollScopeNames), Object.entries(quantityNames)];

function targetsOf(kind: Kind): Options {
  if (kind === 'multiply') return numbers;
  return ['add', 'set', 'floor', 'cap'].includes(kind) ? [...numbers, ...rolls] : rolls;
}

/** Changes a modifier's kind, and keeps its proviso and what it is on, where the new kind allows. */
export function asKind(modifier: Modifier, kind: string): Modifier {
  const fresh = modifierKinds.find(([, each]) => each.kind === kind)?.[1] ?? modifier;
  const on = 'on' in fresh &&
    'on' in modifier &&
    targetsOf(fresh.kind).some(([each]) => each === modifier.on) && { on: modifier.on };
  return { ...fresh, ...on, ...(modifier.when && { when: modifier.when }) } as Modifier;
}

/** The fields of a modifier that are picked from lists. */
export function listsOf(
  modifier: Modifier,
): { field: string; label: string; value: string; options: Options }[] {
  const lists: ReturnType<typeof listsOf> = [];
  const list = (field: string, label: string, value: string, options: Options) =>
    lists.push({ field, label, value, options });
  const { kind } = modifier;
  if ('on' in modifier)
    list('on', 'value' in modifier ? 'Number or rolls' : 'Rolls', modifier.on, targetsOf(kind));
  if (
    kind === 'harm' ||
    (kind === 'add' && /damage/i.test(modifier.on) && modifier.on !== 'damageTaken')
  )
    list('type', 'Damage type', modifier.type ?? '', [
      ['', kind === 'add' ? 'of its own type' : 'untyped'],
      ...named(damageTypes),
    ]);
  else if (kind !== 'add' && 'type' in modifier)
    list('type', 'Damage type', modifier.type, [...named(damageTypes), ['all', 'all damage']]);
  if ('name' in modifier)
    list(
      'name',
      'Condition',
      modifier.name,
      named([...new Set([...conditionNames, modifier.name])]),
    );
  if ('flag' in modifier) list('flag', 'Effect', modifier.flag, Object.entries(flagNames));
  if ('at' in modifier) {
    const allowed = 'dice' in modifier ? hitPointMoments : moments;
    list(
      'at',
      'When',
      modifier.at,
      allowed.map((moment) => [moment, momentNames[moment]]),
    );
  }
  return lists;
}

/** The amount that a typed text gives a modifier, or undefined when it cannot hold that. */
export function amountIn(modifier: Modifier, typed: string): string | number | undefined {
  const text = typed
    .replaceAll('−', '-')
    .replace(/^\+|\s/g, '')
    .toLowerCase();
  if ('dice' in modifier) return formulaFault(text) ? undefined : text;
  const number = Number(text.replace(',', '.'));
  if (modifier.kind === 'multiply') return number >= 0 && number <= 100 ? number : undefined;
  if (Number.isInteger(number) && text)
    return within(number, modifier.kind === 'add' ? -999 : 0, 999);
  const rolled =
    modifier.kind === 'add' &&
    (!isQuantity(modifier.on) || /^(damage|damageAgainst|\w+Damage)$/.test(modifier.on));
  return rolled && isBonusDice(text) ? text : undefined;
}

type Provisos = [text: string, Proviso | undefined][];

const usualProvisos = (rules: Pick<Rules, 'levelNames'>, toggle = 'Toggle'): Provisos => [
  ['always', undefined],
  ['while a toggle is on', { toggle }],
  [selfProvisos.halfHp, { self: 'halfHp' }],
  ...hurtLevels.map((self): [string, Proviso] => [
    `while ${levelName(self, rules)} or worse`,
    { self },
  ]),
  [selfProvisos.alert, { self: 'alert' }],
  [otherProvisos.hurt, { other: 'hurt' }],
  [otherProvisos.source, { other: 'source' }],
  ['as a reaction to an attack', { reaction: 'any' }],
  ...threats.map((threat): [string, Proviso] => [
    `against ${threatText(threat)}`,
    { against: [threat] },
  ]),
];

/** The provisos that a modifier can be given, each with its words, and its own among them. */
export function provisosFor({ when }: Modifier, rules: Pick<Rules, 'levelNames'>): Provisos {
  const usual = usualProvisos(rules, when?.toggle);
  const isUsual = usual.some(([, each]) => alike(each, when));
  return when && !isUsual ? [...usual, [provisoText(when), when]] : usual;
}

/** It does more than its fields show. */
export const hasMore = (modifier: Modifier): boolean =>
  Object.entries(modifier).some(
    ([key, value]) => value && ['limit', 'unless', 'saveBase', 'upTo'].includes(key),
  );
