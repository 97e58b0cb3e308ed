import type { Combatant, SheetData } from '@shared/ipc/print';
import type { Part } from '../model';
import { conSave, hitDie, maxHpReason, thresholds, type Figure } from './figures';
import { injuryLines, rosterTable, type Column } from './roster-table';
import { creditsOf } from './rule-sections';

type Fight = Extract<SheetData, { sheet: 'encounter' }>;

const column = (width: string, { label, of }: Figure<Combatant>): Column => ({
  label,
  width,
  of: (one) => (one.lair ? '' : of(one)),
});

export function encounterPart({ rules, name, campaign, round, difficulty, order }: Fight): Part {
  const table: Column[] = [
    { label: 'Init.', width: '10mm', of: ({ initiative }) => String(initiative ?? '') },
    { label: 'Creature', width: '38mm', of: (one) => ({ text: one.name, note: '' }) },
    column('9mm', { label: 'AC', of: ({ ac }) => String(ac) }),
    column('17mm', { label: 'HP', of: ({ hp, maxHp }) => `${hp} / ${maxHp}` }),
    ...thresholds(rules).map((figure) => column('15.5mm', figure)),
    column('10mm', conSave),
    column('10mm', hitDie),
    { label: 'Damage and injuries', width: 'minmax(0, 1fr)', of: () => '' },
  ];
  const { sections, ...rest } = rosterTable(table, order, (one) => [
    [...(one.tempHp > 0 ? [`${one.tempHp} temporary HP`] : []), ...one.states].join(' · '),
    maxHpReason(one),
    ...injuryLines(one),
  ]);
  return {
    layout: 'insert',
    title: name ?? 'Encounter',
    // The line may break before the difficulty, but not inside it.
    subtitle: [campaign, difficulty?.replaceAll(' ', '\u00a0')].filter(Boolean).join(' · '),
    credits: creditsOf(rules),
    sizes: [10],
    sections: [
      { blocks: [{ kind: 'rounds', past: Math.max(0, round - 1) }], resume: [] },
      ...sections,
    ],
    ...rest,
  };
}
