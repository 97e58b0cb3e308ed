import type { Modifier } from '../schema/modifier';
import type { RollScope } from '../vocabulary';
import { each } from './step';

// Format 1 had a kind of modifier for each number. Format 2 has one vocabulary for all.

interface OldModifier {
  kind: string;
  on?: RollScope;
  value?: number;
  flag?: string;
}

const flags = new Map<string | undefined, Modifier>([
  ['halfSpeed', { kind: 'multiply', on: 'speed', value: 0.5 }],
  ['noSpeed', { kind: 'cap', on: 'speed', value: 0 }],
  ['resistAll', { kind: 'resist', type: 'all' }],
]);

function modifier(old: Modifier): Modifier {
  const { kind, on, value, flag } = old as OldModifier;
  if (value === undefined) return flags.get(flag) ?? old;
  if (kind === 'bonus' && on) return { kind: 'add', on, value };
  if (kind === 'acPenalty') return { kind: 'add', on: 'ac', value: 0 - value };
  if (kind === 'acCap') return { kind: 'cap', on: 'ac', value };
  if (kind === 'speedPenalty') return { kind: 'add', on: 'speed', value: 0 - value };
  return kind === 'damageBonus' ? { kind: 'add', on: 'damage', value } : old;
}

export const withNewModifiers = <T extends { modifiers?: Modifier[] | undefined }>(old: T): T =>
  old.modifiers ? { ...old, modifiers: each(old.modifiers, modifier) } : old;
