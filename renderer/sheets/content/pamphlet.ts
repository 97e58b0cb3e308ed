import type { Patient } from '@shared/ipc/print';
import type { Rules } from '@shared/schema/rules';
import { chartInjuryName } from '@shared/tables/chart';
import { identifyText, levelsText, trackerText } from '@shared/tables/rule-texts';
import { trackerRows } from '../boxes';
import type { Block, Part, Section } from '../model';
import {
  asides,
  fresh,
  heading,
  ruleBlocks,
  ruleSection,
  section,
  sizesBetween,
  together,
} from './blocks';
import { conSave, hitDie, maxHp, thresholds, type Figure } from './figures';
import { chartSections, creditsOf, effectAndDurationSections } from './rule-sections';

function cover(rules: Rules, patient: Patient | null): Section {
  const figures = (list: Figure[]): Block => ({
    kind: 'figures',
    figures: list.map(({ label, of }) => ({ label, value: patient ? of(patient) : '' })),
  });
  const held = patient?.chartInjuries.map(chartInjuryName).join(', ');
  return {
    blocks: [
      { kind: 'nameplate', name: patient?.name ?? null, subtitle: patient?.subtitle ?? '' },
      figures([maxHp, conSave, hitDie]),
      figures(thresholds(rules)),
      ...asides(held ? `From the chart: ${held}` : ''),
    ],
    resume: [],
  };
}

function tracker(patient: Patient | null): Section {
  const injuries = patient?.injuries ?? [];
  // There is always a row for the next injury.
  const open = Math.max(1, trackerRows - injuries.length);
  const head: Block = { kind: 'injuryHead', keep: true };
  const { blocks, resume } = section('Injuries', [
    head,
    ...injuries.flatMap((injury) =>
      together([{ kind: 'injury', injury }, ...asides(injury.effects.join('; '))]),
    ),
    ...Array<Block>(open).fill({ kind: 'injury', injury: null }),
  ]);
  return { blocks, resume: [...resume, head], splittable: true };
}

export function pamphletPart(rules: Rules, patient: Patient | null, campaign: string | null): Part {
  const levels = ruleSection(levelsText(rules));
  return {
    layout: 'trifold',
    title: patient?.name ?? 'Injury tracker',
    subtitle: campaign ?? '',
    credits: creditsOf(rules),
    columns: 6,
    sizes: sizesBetween(11.5, 8),
    sections: [
      cover(rules, patient),
      ...(rules.effectAndDuration ? [tracker(patient)] : []),
      ...effectAndDurationSections(rules),
      ...(rules.effectAndDuration
        ? [section('Marking the tracker', ruleBlocks(trackerText()))]
        : []),
      ...chartSections(rules, patient?.chartInjuries ?? []),
      rules.chart ? levels : fresh(levels),
      ruleSection(identifyText(rules)),
    ],
    filler: { head: [heading('Notes')], row: { kind: 'writingLine' }, least: 4 },
  };
}
