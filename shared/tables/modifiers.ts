import type { Modifier, Proviso } from '../schema/modifier';
import type { ConditionName, DamageType, Flag, Quantity, RollScope, Threat } from '../vocabulary';

// Short ways to write the rows of the rule tables.

const onEach =
  (kind: 'advantage' | 'disadvantage' | 'autoFail') =>
  (...scopes: RollScope[]): Modifier[] =>
    scopes.map((on) => ({ kind, on }));

export const advantage = onEach('advantage');
export const disadvantage = onEach('disadvantage');
export const autoFail = onEach('autoFail');
export const flag = (name: Flag): Modifier => ({ kind: 'flag', flag: name });
export const condition = (name: ConditionName): Modifier => ({ kind: 'condition', name });

export const add = (value: number | string, ...ons: (Quantity | RollScope)[]): Modifier[] =>
  ons.map((on) => ({ kind: 'add', on, value }));

export const slower = (feet: number): Modifier => ({ kind: 'add', on: 'speed', value: -feet });
export const halfSpeed: Modifier = { kind: 'multiply', on: 'speed', value: 0.5 };
export const noSpeed: Modifier = { kind: 'cap', on: 'speed', value: 0 };

export const weaponTypes: readonly DamageType[] = ['bludgeoning', 'piercing', 'slashing'];

export const resist = (...types: (DamageType | 'all')[]): Modifier[] =>
  types.map((type) => ({ kind: 'resist', type }));

export const immuneTo = (...names: ConditionName[]): Modifier[] =>
  names.map((name) => ({ kind: 'conditionImmunity', name }));

export const when = (proviso: Proviso, modifiers: Modifier[]): Modifier[] =>
  modifiers.map((modifier) => ({ ...modifier, when: { ...modifier.when, ...proviso } }));

export const limited = (limit: Modifier['limit'], modifiers: Modifier[]): Modifier[] =>
  modifiers.map((modifier) => ({ ...modifier, limit }));

export const advantageAgainst = (...against: Threat[]): Modifier[] =>
  when({ against }, advantage('saves'));
