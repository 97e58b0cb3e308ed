import { offeredLocations } from '@shared/rules/injuries/injury-effects';
import { rangeText } from '@shared/rules/injuries/table-odds';
import type { InjuryTable } from '@shared/schema/injury-table';
import type { Location, Rules } from '@shared/schema/rules';
import { chart } from '@shared/tables/chart';
import { conditionsOf } from '@shared/tables/conditions';
import { credits } from '@shared/tables/credits';
import type { RuleText } from '@shared/tables/rule-texts';
import { rowLines, whenText } from '@shared/tables/table-texts';
import { conditionNames } from '@shared/vocabulary';
import { capital } from '@shared/words';
import * as texts from '@shared/tables/rule-texts';

export interface Chapter {
  title: string;
  credit: string;
  on: boolean;
  rules: RuleText[];
}

const locationText = (location: Location): RuleText => ({
  title: location.title ?? location.name,
  lines: [],
  table: {
    head: ['Tier', 'Effect'],
    rows: texts.tierTexts(location).map(({ tier, text, or }) => [or ? 'or' : String(tier), text]),
  },
});

const tableText = (table: InjuryTable, rules: Rules): RuleText => ({
  ...whenText(table),
  title: `The ${table.dice}`,
  table: {
    head: [table.dice, 'Injury'],
    rows: table.rows.map((row) => {
      const lines = rowLines(row, rules).map(({ term, text }) =>
        term ? `${term}: ${text}` : text,
      );
      return [rangeText(row), [row.ailment.name, lines.join('\n')].filter(Boolean).join(': ')];
    }),
  },
});

const conditionsText = (rules: Rules): RuleText[] =>
  conditionNames.map((name) => ({
    title: capital(name),
    lines: [{ text: conditionsOf(rules)[name].text }],
  }));

/** The rules as this campaign plays them, from the tables that the engine reads. */
export const referenceOf = (rules: Rules): Chapter[] => [
  {
    title: 'Effect & Duration',
    credit: credits.effectAndDuration,
    on: rules.effectAndDuration,
    rules: [
      texts.triggersText(rules),
      texts.severityText(rules),
      texts.durationText(),
      texts.calledShotText(),
      texts.recoveryText(rules),
      texts.spellHealingText(),
      texts.trackerText(),
      texts.effectsText(rules),
      ...offeredLocations(rules).map(locationText),
    ],
  },
  {
    title: 'Injury Chart',
    credit: credits.chart,
    on: rules.chart,
    rules: [
      tableText(chart, rules),
      texts.treatmentText(rules),
      {
        ...texts.alternateDeathText(rules),
        ...(rules.chart && !rules.alternateDeath && { title: 'Alternate Death (switched off)' }),
      },
    ],
  },
  ...(rules.tables ?? []).map((table) => ({
    title: table.name,
    credit: 'This campaign’s own table.',
    on: table.on,
    rules: [tableText(table, rules)],
  })),
  {
    title: 'Injury Levels',
    credit: credits.levels,
    on: true,
    rules: [
      { ...texts.levelsText(rules), title: 'The levels' },
      texts.identifyText(rules),
      texts.recoveryTraitText(rules),
    ],
  },
  {
    title: 'Hit points and conditions',
    credit: 'From the System Reference Document.',
    on: true,
    rules: [
      texts.dyingText(),
      texts.editionText(rules),
      texts.exhaustionText(rules),
      ...conditionsText(rules),
    ],
  },
];

/** Keeps the rules that hold every word of the query. */
export function searchReference(chapters: Chapter[], query: string): Chapter[] {
  const words = query.toLowerCase().split(/\s+/);
  const fits = (chapter: Chapter, { title, lines, table }: RuleText) => {
    const text = [chapter.title, title, lines.map(({ term, text }) => [term, text]), table?.rows]
      .flat(2)
      .join(' ')
      .toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return chapters
    .map((chapter) => ({ ...chapter, rules: chapter.rules.filter((rule) => fits(chapter, rule)) }))
    .filter(({ rules }) => rules.length > 0);
}
