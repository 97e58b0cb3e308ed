import type { Modifier } from '../schema/modifier';
import { flagNames, rollScopeNames } from '../vocabulary';
import type { ConditionName, Flag, RollScope } from '../vocabulary';
import { signed } from '../words';

const onEach =
  (kind: 'advantage' | 'disadvantage' | 'autoFail') =>
  (...scopes: RollScope[]): Modifier[] =>
    scopes.map((on) => ({ kind, on }));

export const advantage = onEach('advantage');
export const disadvantage = onEach('disadvantage');
export const autoFail = onEach('autoFail');
export const flag = (name: Flag): Modifier => ({ kind: 'flag', flag: name });
export const condition = (name: ConditionName): Modifier => ({ kind: 'condition', name });
export const slower = (value: number): Modifier => ({ kind: 'speedPenalty', value });

export function modifierText(modifier: Modifier): string {
  switch (modifier.kind) {
    case 'advantage':
    case 'disadvantage':
      return `${modifier.kind} on ${rollScopeNames[modifier.on]}`;
    case 'autoFail':
      return `fails ${rollScopeNames[modifier.on]}`;
    case 'bonus':
      return `${signed(modifier.value)} on ${rollScopeNames[modifier.on]}`;
    case 'acPenalty':
      return `−${modifier.value} AC`;
    case 'acCap':
      return `AC at most ${modifier.value}`;
    case 'speedPenalty':
      return `−${modifier.value} ft speed`;
    case 'damageBonus':
      return `+${modifier.value} damage`;
    case 'vulnerable':
      return `vulnerable to ${modifier.type}`;
    case 'condition':
      return modifier.name;
    case 'flag':
      return flagNames[modifier.flag];
  }
}
