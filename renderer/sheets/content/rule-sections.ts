import type { Patient } from '@shared/ipc/print';
import type { Location, Rules } from '@shared/schema/rules';
import { chart } from '@shared/tables/chart';
import { credits } from '@shared/tables/credits';
import { alternateDeathOn } from '@shared/tables/default-rules';
import * as texts from '@shared/tables/rule-texts';
import { chartResults } from '@shared/vocabulary';
import type { Block, Section } from '../model';
import { fresh, pieces, ruleBlocks, ruleSection, section, together } from './blocks';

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

/** With `held`, each effect has a box to tick, and those held are ticked. */
export function chartSections(rules: Rules, held?: Patient['chartInjuries']): Section[] {
  if (!rules.chart) return [];
  const intro = texts.chartText();
  const rows = chartResults.flatMap((result, index) =>
    together([
      { kind: 'face', face: index + 1, text: chart[result].name },
      ...[false, true].map((complicated): Block => ({
        kind: 'line',
        indented: true,
        term: complicated ? 'Complicated' : undefined,
        text: chart[result][complicated ? 'complicated' : 'normal'].text,
        ticked: held?.some((one) => one.result === result && one.complicated === complicated),
      })),
    ]),
  );
  const none: Block = { kind: 'face', face: chartResults.length + 1, text: 'No injury' };
  return [
    fresh(
      section(intro.title, [
        ...ruleBlocks(intro),
        ...rows.slice(0, -1),
        ...together([...rows.slice(-1), none]),
      ]),
    ),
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
