import { wornAc } from '../common/armor';
import type { FoundryActor } from './actor';
import { isInUse, systemOf } from './effects';
import { joined, sum } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';
import type { StatBlockText } from '../common/stat-block-text';

const kindOf = (item: ForeignValue) => systemOf(item).text('type.value', 'armor.type');
/** Armor that needs attunement protects without it, but its magic does not. */
const ratingOf = (item: ForeignValue | undefined) =>
  item
    ? sum([
        systemOf(item).number('armor.value'),
        isInUse(item) ? systemOf(item).number('armor.magicalBonus') : 0,
      ])
    : 0;

/** Foundry stores how to work out the AC, and seldom the result. */
export function foundryArmor(actor: FoundryActor): Pick<StatBlockText, 'ac' | 'acNote'> {
  const stored = actor.system.at('attributes.ac');
  const calc = actor.text('attributes.ac.calc');
  const flat = actor.number('attributes.ac.flat');
  const override = calc === 'flat' ? flat : actor.number('attributes.ac.override');
  if (override !== undefined || calc === 'flat') return { ac: override };
  if (!calc && !stored.has('calcs')) return { ac: stored.text('value', 'flat') };

  const worn = actor.items('equipment').filter((item) => systemOf(item).is('equipped'));
  const suit = worn.find((item) => /^(?:light|medium|heavy|natural)$/.test(kindOf(item)));
  const shield = worn.find((item) => kindOf(item) === 'shield');
  const dex = actor.mod('dex');
  const cap = suit && (kindOf(suit) === 'heavy' ? 0 : systemOf(suit).number('armor.dex'));
  const armor = suit ? ratingOf(suit) : 10;
  const usual = wornAc(armor, cap ?? Infinity, dex);
  const custom = (formula: string) =>
    actor.calculate(formula, {
      'attributes.ac.armor': armor,
      'attributes.ac.dex': usual - armor,
      'attributes.ac.base': usual,
    });
  const unarmored = new Map([
    ['unarmored', 10 + dex],
    ['mage', 13 + dex],
    ['draconic', 13 + dex],
    ['unarmoredMonk', 10 + dex + actor.mod('wis')],
    ['unarmoredBarb', 10 + dex + actor.mod('con')],
    ['unarmoredBard', 10 + dex + actor.mod('cha')],
  ]);
  const baseBy = (name: string) => {
    if (name === 'custom') return custom(actor.text('attributes.ac.formula'));
    return name === 'natural' ? flat : (unarmored.get(name) ?? usual);
  };

  // Since dnd5e 6 an actor has several ways, and the best that applies is used.
  const calcs = stored.has('calcs')
    ? actor
        .set('attributes.ac.calcs')
        .filter((name) => !(suit && unarmored.has(name)) && !(shield && name === 'unarmoredMonk'))
    : [calc];
  const formulas = [...stored.list('formulas'), ...actor.changes('attributes.ac.formulas')];
  const bases = [
    ...calcs.map(baseBy),
    ...formulas.map((entry) => custom(entry.text('formula', 'value'))),
  ];
  const base = bases.reduce<number>((best, value) => Math.max(best, Math.floor(value ?? 0)), 0);
  // Old actors store a stale minimum, so only one set by an effect counts.
  const least = actor.changes('attributes.ac.min').length && actor.bonus('attributes.ac.min');
  return {
    ac: base
      ? Math.max(least, base + ratingOf(shield) + actor.bonus('attributes.ac.bonus'))
      : undefined,
    acNote: joined([
      calcs.includes('natural') && base === flat
        ? 'natural armor'
        : base === usual && suit?.text('name'),
      shield?.text('name'),
    ]).toLowerCase(),
  };
}
