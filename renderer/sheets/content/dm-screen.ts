import { screenPages } from '@shared/ipc/print';
import type { Combatant, ScreenPage, SheetData } from '@shared/ipc/print';
import { ownTablesOn, tablesOn } from '@shared/rules/injuries/tables';
import { conditionsOf } from '@shared/tables/conditions';
import { credits, srdAttribution } from '@shared/tables/credits';
import { capital } from '@shared/words';
import type { Block, Part } from '../model';
import { fresh, ruleSection, section, sizesBetween } from './blocks';
import { conSave, hitDie, maxHp, maxHpReason, thresholds } from './figures';
import type { Figure } from './figures';
import { injuryLines, rosterTable } from './roster-table';
import {
  chartSections,
  creditsOf,
  effectAndDurationSections,
  ownTableSection,
} from './rule-sections';
import * as texts from '@shared/tables/rule-texts';

type Screen = Extract<SheetData, { sheet: 'dm-screen' }>;
type Chapter = Pick<Part, 'title' | 'credits' | 'sections'>;

/** The least that can be read at arm's length. */
const smallest = 9;

const chapters: Record<Exclude<ScreenPage, 'party'>, (screen: Screen) => Chapter> = {
  effects: ({ rules }) => ({
    title: 'Effect & Duration',
    credits: [credits.effectAndDuration],
    sections: effectAndDurationSections(rules),
  }),

  levels: ({ rules }) => ({
    title: tablesOn(rules).length ? 'Injury tables and Levels' : 'Injury Levels',
    credits: creditsOf({ effectAndDuration: false, chart: rules.chart }),
    sections: [
      ...chartSections(rules),
      ...ownTablesOn(rules).map((table) => fresh(ownTableSection(table, rules))),
      ruleSection(texts.dyingText()),
      fresh(ruleSection(texts.levelsText(rules))),
      ruleSection(texts.identifyText(rules)),
      ruleSection(texts.recoveryTraitText(rules)),
    ],
  }),

  conditions: ({ rules }) => ({
    title: 'Conditions',
    credits: srdAttribution.slice(0, rules.edition === '2014' ? 1 : undefined),
    sections: [
      {
        ...section(
          'Conditions',
          Object.entries(conditionsOf(rules)).flatMap(([name, { text }]): Block[] => [
            { kind: 'subheading', text: capital(name), keep: true },
            { kind: 'line', text },
          ]),
        ),
        fresh: true,
        splittable: true,
      },
      ruleSection(texts.exhaustionText(rules)),
      ruleSection(texts.editionText(rules)),
    ],
  }),
};

function headOf(held: Chapter[]): Pick<Part, 'title' | 'credits'> {
  const [first, second] = held;
  const mixed = held.some(({ title }) => title === 'Conditions')
    ? 'Injuries and conditions'
    : 'Injury rules';
  return {
    title: first && !second ? first.title : mixed,
    credits: held.flatMap((each) => each.credits),
  };
}

/** The chapters run on from one to the next, so that no insert is left half empty. */
function rulesInserts(all: Chapter[]) {
  const sections = all.flatMap((chapter) => chapter.sections);
  const isOn = (sheet: Block[], chapter: Chapter) =>
    chapter.sections.some(({ blocks }) => blocks.some((block) => sheet.includes(block)));
  return {
    ...headOf(all),
    sections,
    headOf: (sheet: Block[]) => headOf(all.filter((chapter) => isOn(sheet, chapter))),
  };
}

function partyInsert({ rules, party }: Screen) {
  const figures: Figure<Combatant>[] = [
    { label: 'AC', of: ({ ac }) => String(ac) },
    maxHp,
    ...thresholds(rules),
    conSave,
    hitDie,
    { label: 'Passive Perception', of: (one) => String(one.passivePerception) },
  ];
  const table = [
    {
      label: 'Character',
      width: 'minmax(0, 1fr)',
      of: ({ name, subtitle }: Combatant) => ({ text: name, note: subtitle }),
    },
    ...figures.map((figure) => ({
      ...figure,
      width: figure.label.length > 8 ? '10.5%' : '7.5%',
    })),
  ];
  return {
    title: 'The party',
    credits: creditsOf(rules),
    ...rosterTable(table, party, (one) => [
      one.dead ? 'Dead' : '',
      maxHpReason(one),
      ...injuryLines(one),
    ]),
  };
}

export function screenParts(screen: Screen): Part[] {
  const chosen = screenPages.flatMap((page) =>
    page !== 'party' && screen.pages.includes(page) ? chapters[page](screen) : [],
  );
  return [
    ...(chosen.length ? [rulesInserts(chosen)] : []),
    ...(screen.pages.includes('party') ? [partyInsert(screen)] : []),
  ].map((content) => ({
    layout: 'insert',
    subtitle: screen.campaign ?? '',
    columns: screen.orientation === 'landscape' ? 3 : 2,
    sizes: sizesBetween(13, smallest),
    ...content,
  }));
}
