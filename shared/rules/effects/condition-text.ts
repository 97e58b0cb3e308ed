import type { Condition, NewCondition } from '../../schema/condition';
import type { Creature } from '../../schema/creature';
import type { Modifier } from '../../schema/modifier';
import type { Rules } from '../../schema/rules';
import { conditionsOf, isSrdCondition } from '../../tables/conditions';
import { modifiersText } from '../../tables/modifier-text';
import { effectNamed } from './named';

/** What a condition or effect does to its bearer, in a line. */
export function conditionText(
  rules: Rules,
  bearer: Creature,
  { name, modifiers = [], escape }: Omit<NewCondition, 'lasts'>,
): string {
  return [
    isSrdCondition(name) && conditionsOf(rules)[name].text,
    modifiers.length > 0 && `${modifiersText(modifiers)}.`,
    effectNamed(rules, name, bearer)?.note,
    escape && `Escape DC ${escape.dc}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const helpful: Modifier['kind'][] = [
  'resist',
  'immune',
  'absorb',
  'conditionImmunity',
  'endure',
  'heal',
  'regenerate',
  'temporaryHp',
  'autoPass',
];

/** Whether an effect is one that its bearer wants, judged by the first thing that it does. */
export function helps({
  name,
  modifiers: [first] = [],
}: Pick<Condition, 'name' | 'modifiers'>): boolean {
  if (isSrdCondition(name) || !first) return name === 'invisible';
  if (first.kind === 'condition') return first.name === 'invisible';
  if ('at' in first && ['struck', 'nearby', 'hitting'].includes(first.at)) return true;
  if (!('on' in first)) return helpful.includes(first.kind);
  const raises =
    first.kind === 'multiply'
      ? first.value > 1
      : first.kind === 'add'
        ? !String(first.value).startsWith('-')
        : ['advantage', 'autoPass', 'set', 'floor'].includes(first.kind);
  return raises !== /Against|Taken/.test(first.on);
}
