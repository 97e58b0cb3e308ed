import type { Patient } from '@shared/ipc/print';
import { rangeText } from '@shared/rules/injuries/table-odds';
import { tableInjuryName } from '@shared/rules/injuries/tables';
import type { InjuryTable, TableRow } from '@shared/schema/injury-table';
import type { Location, Rules } from '@shared/schema/rules';
import { chart } from '@shared/tables/chart';
import { credits } from '@shared/tables/credits';
import { alternateDeathOn } from '@shared/tables/default-rules';
import * as texts from '@shared/tables/rule-texts';
import { rowLines, whenText } from '@shared/tables/table-texts';
import type { Block, Section } from '../model';
import { fresh, lineBlocks, pieces, ruleBlocks, ruleSection, section, together } from './blocks';

function locationBlocks(location: Location): Block[] {
  const tiers = texts.tierTexts(location).flatMap(({ tier, text, or }) =>
    pieces(text).map((piece, index): Block => ({
      kind: 'tier',
      tier: index === 0 ? tier : null,
      text: piece,
      or: or && index === 0,
    })),
  );
  const name = location.title || location.name;
  return together([
    { kind: 'subheading', text: location.retired ? `${name} (retired)` : name },
    ...(tiers.length > 0 ? tiers : [{ kind: 'line', text: 'No set effect.' } as const]),
  ]);
}

export function effectAndDurationSections(rules: Rules): Section[] {
  if (!rules.effectAndDuration) return [];
  const effects = texts.effectsText(rules);
  const intro = ruleBlocks(effects).map((block) => ({ ...block, keep: true }));
  return [
    fresh(ruleSection(texts.triggersText(rules))),
    ruleSection(texts.severityText(rules)),
    ruleSection(texts.durationText()),
    ruleSection(texts.calledShotText()),
    fresh(section(effects.title, [...intro, ...rules.locations.flatMap(locationBlocks)])),
    fresh(ruleSection(texts.recoveryText(rules))),
    ruleSection(texts.spellHealingText()),
  ];
}

function tableSection(
  { title, lines }: texts.RuleText,
  rows: TableRow[],
  under: (row: TableRow) => Block[],
): Section {
  const intro = ruleBlocks({ title, lines }).map((block) => ({ ...block, keep: true }));
  const blocks = rows.flatMap((row) =>
    together([{ kind: 'face', face: rangeText(row), text: row.ailment.name }, ...under(row)]),
  );
  return section(title, [...intro, ...blocks]);
}

export const ownTableSection = (table: InjuryTable, rules: Rules): Section =>
  tableSection(whenText(table), table.rows, (row) =>
    rowLines(row, rules).flatMap((line) => lineBlocks(line, true)),
  );

/** Its rows all end alike, so that is told once. With `held`, each stage has a box to tick. */
export function chartSections(rules: Rules, held?: Patient['otherInjuries']): Section[] {
  if (!rules.chart) return [];
  const stages = ({ ailment, harmless }: TableRow) =>
    (harmless ? [] : [undefined, ailment.worse]).map((worse): Block => ({
      kind: 'line',
      indented: true,
      term: worse?.label,
      text: (worse ?? ailment).text,
      ticked: held?.some(({ name }) => name === tableInjuryName({ ailment, worse: !!worse })),
    }));
  return [
    fresh(tableSection(texts.chartText(), chart.rows, stages)),
    fresh(ruleSection(texts.treatmentText(rules))),
    ...(alternateDeathOn(rules) ? [ruleSection(texts.alternateDeathText(rules))] : []),
  ];
}

export const creditsOf = ({
  effectAndDuration,
  chart,
}: Pick<Rules, 'effectAndDuration' | 'chart'>): string[] => [
  ...(effectAndDuration ? [credits.effectAndDuration] : []),
  ...(chart ? [credits.chart] : []),
  credits.levels,
];
