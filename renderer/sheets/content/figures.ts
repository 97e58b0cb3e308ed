import type { Patient } from '@shared/ipc/print';
import { levelName } from '@shared/rules/injuries/levels';
import type { Rules } from '@shared/schema/rules';
import { signed } from '@shared/words';

export interface Figure<Of = Patient> {
  label: string;
  of(one: Of): string;
}

export const maxHp: Figure = { label: 'Max HP', of: (one) => String(one.maxHp) };
export const conSave: Figure = { label: 'Con save', of: (one) => signed(one.conSave) };
export const hitDie: Figure = { label: 'Hit die', of: (one) => `d${one.injuryDie}` };

const massive: Figure = { label: 'Massive damage', of: (one) => `${one.massive}+` };

const threshold = (level: 'wounded' | 'critical', rules: Rules): Figure => ({
  label: `${levelName(level, rules)} at`,
  of: (one) => String(one[level] || 'never'),
});

export const thresholds = (rules: Rules): Figure[] => [
  ...(rules.effectAndDuration ? [massive] : []),
  threshold('wounded', rules),
  threshold('critical', rules),
];

/** Empty while its maximum is its own. */
export const maxHpReason = ({ maxHp, maxHpWhy }: Patient): string =>
  maxHpWhy.length ? `Max HP is ${maxHp} for now (${maxHpWhy.join('; ')})` : '';
