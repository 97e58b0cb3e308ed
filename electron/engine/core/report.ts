import type { Campaign } from '@shared/schema/campaign';

export const isTimePassing = ({ report }: Campaign): boolean => !!report?.underWay;

/** While time passes, what is logged about a creature also goes into the report. */
export function addToReport(campaign: Campaign, creatureId: string, words: string): void {
  const { report } = campaign;
  if (!report?.underWay) return;
  const lines = [...(report.lines[creatureId] ?? []), words.replace(/^(’s|:) /, '')];
  campaign.report = { ...report, lines: { ...report.lines, [creatureId]: lines } };
}
