import { screenPages } from '@shared/ipc/print';
import type { Combatant, ScreenPage, SheetData } from '@shared/ipc/print';
import { ownTablesOn } from '@shared/rules/injuries/tables';
import { conditionsOf } from '@shared/tables/conditions';
import { credits, srdAttribution } from '@shared/tables/credits';
import { alternateDeathOn } from '@shared/tables/default-rules';
import { capital, listed } from '@shared/words';
import type { Block, Part } from '../model';
import { fresh, ruleSection, sizesBetween } from './blocks';
import { conSave, hitDie, maxHp, thresholds } from './figures';
import type { Figure } from './figures';
import { injuriesOf, rosterTable } from './roster-table';
import {
  chartSections,
  creditsOf,
  effectAndDurationSections,
  ownTableSection,
} from './rule-sections';
import * as texts from '@shared/tables/rule-texts';

type Screen = Extract<SheetData, { sheet: 'dm-screen' }>;
type Content = Pick<Part, 'title' | 'credits' | 'sections'> & Partial<Part>;

/** The least that can be read at arm's length. */
const smallest = 9;

const contents: Record<ScreenPage, (screen: Screen) => Content> = {
  effects: ({ rules }) => ({
    title: 'Effect & Duration',
    credits: [credits.effectAndDuration],
    sections: effectAndDurationSections(rules),
  }),

  levels: ({ rules }) => ({
    title: listed([
      ...(rules.chart ? ['Injury Chart'] : []),
      ...(alternateDeathOn(rules) ? ['Alternate Death'] : []),
      'Injury Levels',
    ]),
    credits: creditsOf({ effectAndDuration: false, chart: rules.chart }),
    sections: [
      ...chartSections(rules),
      ...ownTablesOn(rules).map((table) => ownTableSection(table, rules)),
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
        blocks: Object.entries(conditionsOf(rules)).flatMap(([name, { text }]): Block[] => [
          { kind: 'subheading', text: capital(name), keep: true },
          { kind: 'line', text },
        ]),
        resume: [],
        splittable: true,
      },
      ruleSection(texts.exhaustionText(rules)),
      ruleSection(texts.editionText(rules)),
    ],
  }),

  party({ rules, party }) {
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
      ...rosterTable(table, party, injuriesOf),
    };
  },
};

export const screenParts = (screen: Screen): Part[] =>
  screenPages
    .filter((page) => screen.pages.includes(page))
    .map((page) => ({
      layout: 'insert',
      subtitle: screen.campaign ?? '',
      columns: screen.orientation === 'landscape' ? 3 : 2,
      sizes: sizesBetween(13, smallest),
      ...contents[page](screen),
    }));
