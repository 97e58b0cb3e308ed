import type { Modifier } from '@shared/schema/modifier';

type Kind = Modifier['kind'];

/** Each kind of modifier: what it is called, and how a new one starts. */
export const modifierKinds: Record<Kind, { label: string; fresh: Modifier }> = {
  disadvantage: { label: 'Disadvantage on', fresh: { kind: 'disadvantage', on: 'attacks' } },
  advantage: { label: 'Advantage on', fresh: { kind: 'advantage', on: 'attacks' } },
  bonus: { label: 'Bonus or penalty', fresh: { kind: 'bonus', on: 'attacks', value: -1 } },
  autoFail: { label: 'Always fails', fresh: { kind: 'autoFail', on: 'dexSaves' } },
  acPenalty: { label: 'AC lower by', fresh: { kind: 'acPenalty', value: 1 } },
  acCap: { label: 'AC at most', fresh: { kind: 'acCap', value: 10 } },
  speedPenalty: { label: 'Speed lower by', fresh: { kind: 'speedPenalty', value: 10 } },
  damageBonus: { label: 'Extra damage', fresh: { kind: 'damageBonus', value: 2 } },
  vulnerable: { label: 'Vulnerable to', fresh: { kind: 'vulnerable', type: 'fire' } },
  condition: { label: 'Condition', fresh: { kind: 'condition', name: 'poisoned' } },
  flag: { label: 'Other', fresh: { kind: 'flag', flag: 'noReactions' } },
};

/** Changes a modifier's kind, and keeps the rolls that it names where the new kind has any. */
export function asKind(modifier: Modifier, kind: Kind): Modifier {
  const { fresh } = modifierKinds[kind];
  return 'on' in fresh && 'on' in modifier ? { ...fresh, on: modifier.on } : fresh;
}
