import type { Patient } from '@shared/ipc/print';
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
const wounded: Figure = { label: 'Wounded at', of: (one) => String(one.wounded || 'never') };
const critical: Figure = { label: 'Critical at', of: (one) => String(one.critical || 'never') };

export const thresholds = (rules: Rules): Figure[] =>
  rules.effectAndDuration ? [massive, wounded, critical] : [wounded, critical];
