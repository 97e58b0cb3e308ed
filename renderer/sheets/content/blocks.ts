import type { PrintedInjury } from '@shared/ipc/print';
import type { RuleLine, RuleText } from '@shared/tables/rule-texts';
import type { Block, Section } from '../model';

export const heading = (text: string): Block => ({ kind: 'heading', text, keep: true });

export const section = (title: string, blocks: Block[]): Section => ({
  blocks: [heading(title), ...blocks],
  resume: [heading(`${title}, continued`)],
});

export const fresh = (first: Section): Section => ({ ...first, fresh: true });

export const together = (blocks: Block[]): Block[] =>
  blocks.map((block, index) => ({ ...block, keep: index < blocks.length - 1 }));

/** Cuts a user's text, between words where it can, so that no block is taller than a column. */
export const pieces = (text: string): string[] =>
  text.match(/\S.{0,399}(?=\s|$)|\S.{0,399}/gsu) ?? [''];

export const asides = (text: string): Block[] =>
  text ? pieces(text).map((piece) => ({ kind: 'aside', text: piece })) : [];

export const lineBlocks = ({ term, text }: RuleLine, indented = false): Block[] =>
  pieces(text).map((piece, index) => ({
    kind: 'line',
    term: index ? undefined : term,
    text: piece,
    indented,
  }));

export function ruleBlocks({ lines, table }: RuleText): Block[] {
  const said = lines.map((line): Block => ({ kind: 'line', ...line }));
  if (!table) return said;
  const pairs = [table.head, ...table.rows].map(([term, text], index): Block => ({
    kind: 'pair',
    term,
    text,
    head: index === 0,
  }));
  return [...said, ...together(pairs)];
}

/** A rule is short, and is looked up at a glance, so it is split only if no column could hold it. */
export const ruleSection = (rule: RuleText): Section =>
  section(rule.title, together(ruleBlocks(rule)));

export const injuryText = ({ place, severity, duration, effects }: PrintedInjury): string =>
  `${place}, Severity ${severity}, Duration ${duration}` +
  (effects.length > 0 ? ` (${effects.join('; ')})` : '');

/** Half-point steps, from the first size down to the second. */
export const sizesBetween = (largest: number, smallest: number): number[] =>
  Array.from({ length: (largest - smallest) * 2 + 1 }, (_, step) => largest - step / 2);
