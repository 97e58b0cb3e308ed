import type { Patient } from '@shared/ipc/print';
import { ownTablesOn } from '@shared/rules/injuries/tables';
import type { Rules } from '@shared/schema/rules';
import { identifyText, levelsText, trackerText } from '@shared/tables/rule-texts';
import { asSentence, whenText } from '@shared/tables/table-texts';
import { trackerRows } from '../boxes';
import type { Block, Part, Section } from '../model';
import {
  asides,
  fresh,
  heading,
  lineBlocks,
  ruleBlocks,
  ruleSection,
  section,
  sizesBetween,
  together,
} from './blocks';
import { conSave, hitDie, maxHp, maxHpReason, thresholds, type Figure } from './figures';
import { chartSections, creditsOf, effectAndDurationSections } from './rule-sections';

function cover(rules: Rules, patient: Patient | null): Section {
  const figures = (list: Figure[]): Block => ({
    kind: 'figures',
    figures: list.map(({ label, of }) => ({ label, value: patient ? of(patient) : '' })),
  });
  return {
    blocks: [
      {
        kind: 'nameplate',
        name: patient?.name ?? null,
        subtitle: [patient?.dead && 'Dead', patient?.subtitle].filter(Boolean).join(' · '),
        picture: patient?.picture,
      },
      figures([maxHp, conSave, hitDie]),
      figures(thresholds(rules)),
      ...asides(patient ? maxHpReason(patient) : ''),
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

function otherInjuries({ otherInjuries: held }: Patient): Section[] {
  const blocks = held.flatMap(({ name, effects, mends }) =>
    together([
      { kind: 'subheading', text: name },
      ...lineBlocks({ text: [...effects.map(asSentence), mends].join(' ') }),
    ]),
  );
  return held.length ? [{ ...section('Injuries carried', blocks), splittable: true }] : [];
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
      ...(patient ? otherInjuries(patient) : []),
      ...(rules.effectAndDuration ? [tracker(patient)] : []),
      ...effectAndDurationSections(rules),
      ...(rules.effectAndDuration
        ? [section('Marking the tracker', ruleBlocks(trackerText()))]
        : []),
      ...chartSections(rules, patient?.otherInjuries ?? []),
      ...ownTablesOn(rules).map((table) => ruleSection(whenText(table))),
      rules.chart ? levels : fresh(levels),
      ruleSection(identifyText(rules)),
    ],
    filler: { head: [heading('Notes')], row: { kind: 'writingLine' }, least: 4 },
  };
}
