import { readAbility, tidy } from '@shared/prose/plain';
import { modifierOf } from '@shared/rules/statistics';
import { abilities, featureSections, sizes } from '@shared/vocabulary';
import type { Ability, FeatureSection } from '@shared/vocabulary';
import type { Contents } from './found';
import { joined } from './loose';
import { fromMarkdown } from './markup';
import { readTypeLine } from './printed';
import type { Printed } from './printed';
import { readFeatureLines, splitTitle } from './text-features';

const labels = {
  ac: 'armou?r class|ac',
  hp: 'hit points|hp',
  speed: 'speed',
  initiative: 'initiative',
  saves: 'saving throws|saves',
  skills: 'skills',
  conditionImmunities: 'condition immunit(?:y|ies)',
  resistances: '(?:damage )?resistances?',
  immunities: '(?:damage )?immunit(?:y|ies)',
  vulnerabilities: '(?:damage )?vulnerabilit(?:y|ies)',
  senses: 'senses',
  languages: 'languages?',
  cr: 'challenge(?: rating)?|cr',
  proficiency: 'proficiency bonus|pb',
  gear: 'gear',
  habitat: 'habitat|treasure',
};
type Label = keyof typeof labels;
const labelPatterns = Object.entries(labels).map(
  ([label, words]) =>
    [label as Label, new RegExp(`^(?:${words})(?:[:.]+ ?| |(?=\\d)|$)`, 'i')] as const,
);

const headings = new Map<string, FeatureSection | 'notes'>([
  ['traits', 'trait'],
  ['actions', 'action'],
  ['bonus actions', 'bonus'],
  ['reactions', 'reaction'],
  ['legendary actions', 'legendary'],
  ['mythic actions', 'legendary'],
  ['lair actions', 'lair'],
  ['regional effects', 'notes'],
  ['description', 'notes'],
]);

const headingOf = (line: string) => headings.get(line.toLowerCase().replace(/:$/, ''));

/** Some layouts put two fields on a line: "AC 17 Initiative +7 (17)". */
const secondField = / (?=(?:Initiative|Proficiency Bonus|Hit Points|HP|Speed):? [+−–-]?\d)/i;
const typeLine = new RegExp(`^(?:${sizes.join('|')}) `, 'i');

const isField = (line: string) => labelPatterns.some(([, pattern]) => pattern.test(line));

/** Also drops the Markdown that Homebrewery and GM Binder wrap a block in. */
function cleanLine(line: string): string {
  if (/^[\s>|:_*-]*$|^(?:\{\{|\}\}|\\(?:page|column))/.test(line)) return '';
  const plain = fromMarkdown(line.replace(/[\u200b\u00ad]/g, '').replace(/\||::/g, ' ')).replace(
    /^#+ ?/,
    '',
  );
  return plain.startsWith('• ') && isField(plain.slice(2)) ? plain.slice(2) : plain;
}

const isScoreLine = (line: string) =>
  tidy(line)
    .split(/[\s(),:+-]+|(?<=[a-z])(?=\d)/i)
    .every((word) => /^(?:\d*|mod|save|ability|score)$/i.test(word) || readAbility(word));

/** Reads both "STR DEX …" above "8 (-1) 14 (+2) …" and "Str 8 -1 -1 Dex 14 +2 +2 …". */
function readScores(text: string): Pick<Printed, 'scores' | 'saves'> {
  const figures = new Map<Ability, number[]>();
  const waiting: Ability[] = [];
  let current: number[] = [];
  for (const token of tidy(text)
    .replace(/\([^()]*\)/g, ' ')
    .replace(/([+-])[ -]/g, '$1')
    .match(/[a-z]+|[+-]?\d+/gi) ?? []) {
    const ability = readAbility(token);
    if (ability) waiting.push(ability);
    if (!/\d/.test(token)) continue;
    const next = /^\d/.test(token) ? waiting.shift() : undefined;
    if (next) figures.set(next, (current = []));
    current.push(Number(token));
  }
  const saves = [...figures].map(
    ([ability, [score = 10, , save]]) =>
      save !== undefined && save !== modifierOf(score) && `${ability} ${save}`,
  );
  return { scores: abilities.map((ability) => figures.get(ability)?.[0]), saves: joined(saves) };
}

function readBlock(name: string, type: string, lines: string[]): Printed {
  const fields: Partial<Record<Label, string>> = {};
  const sections = new Map<FeatureSection | 'notes', string[]>();
  const scoreLines: string[] = [];
  let section: string[] | undefined;
  let open: Label | undefined;
  const start = (key: FeatureSection | 'notes') =>
    sections.get(key) ?? sections.set(key, []).get(key);

  for (const line of lines) {
    const heading = headingOf(line);
    if (heading) (section = start(heading))?.push('');
    else if (section) section.push(line);
    else if (line) {
      for (const part of isField(line) ? line.split(secondField) : [line]) {
        const [label, pattern] =
          labelPatterns.find(([key, p]) => fields[key] === undefined && p.test(part)) ?? [];
        const isTrait = fields.cr !== undefined && fields.cr !== '' && splitTitle(part);
        if (label && pattern && !isTrait) fields[(open = label)] = part.replace(pattern, '');
        else if (open && !fields[open]) fields[open] = part;
        else if (isScoreLine(part) && (!open || /^[a-z]/i.test(part))) {
          scoreLines.push(part);
          open = undefined;
        } else if (open && !splitTitle(part)) fields[open] += ` ${part}`;
        else (section = start('trait'))?.push(part);
      }
    }
  }

  const { gear, habitat, ...printed } = fields;
  const { scores, saves } = readScores(scoreLines.join(' '));
  return {
    name,
    ...readTypeLine(type),
    ...printed,
    scores,
    saves: joined([fields.saves, saves]),
    proficiency: fields.proficiency ?? /PB \+(\d+)/.exec(fields.cr ?? '')?.[1],
    features: featureSections.flatMap((key) => readFeatureLines(key, sections.get(key) ?? [])),
    notes: joined([gear && `Gear: ${gear}`, habitat, ...(sections.get('notes') ?? [])], '\n'),
  };
}

/** Every stat block in pasted text, in the 2014 or the 2024 layout. Undefined if there is none. */
export function readStatBlocks(text: string): Contents | undefined {
  const raw = text.split('\n');
  const lines = raw.map(cleanLine);
  const filled = lines.flatMap((line, at) => (line ? { line, at } : []));
  const near = (from: number, to: number) => filled.slice(Math.max(0, from), Math.max(0, to));

  const starts = filled.flatMap(({ line, at }, i) => {
    if (!/^(?:armou?r class|ac)[:.]* ?(?:\d|$)/i.test(line)) return [];
    const isHp = ({ line }: { line: string }) =>
      /(?:^|[\d)] )(?:hit points|hp)(?:[:. \d]|$)/i.test(line);
    if (!near(i - 2, i + 6).some(isHp)) return [];
    // The name stands above the size and type, which a narrow column may wrap.
    const above = near(i - 4, i).filter((row) => !isHp(row));
    const typeAt = above.findLastIndex((row) => typeLine.test(row.line));
    const hasType =
      typeAt >= 0 &&
      (typeAt > 0 || above.length > 1 || above.some((row) => row.line.includes(',')));
    const nameAt = hasType
      ? typeAt - 1
      : above.length -
        (/^[^.]{3,60}, (?:[a-z]+ ){0,3}(?:good|evil|neutral|unaligned|alignment)$/i.test(
          above.at(-1)?.line ?? '',
        )
          ? 2
          : 1);
    const body = Math.min(at, near(i - 2, i).find(isHp)?.at ?? at);
    const type = above
      .slice(nameAt + 1)
      .map((row) => row.line)
      .join(' ');
    return { name: above[nameAt]?.line ?? '', top: above[nameAt]?.at ?? body, type, body };
  });
  if (!starts.length) return undefined;

  /** In a Markdown document, a block also ends at the next chapter. */
  function linesOf(from: number, to?: number): string[] {
    const block = lines.slice(from, to);
    const end = block.findIndex(
      (line, i) => /^#{1,2} /.test(raw[from + i] ?? '') && !headingOf(line),
    );
    return end < 0 ? block : block.slice(0, end);
  }

  return {
    format: 'Stat block text',
    entries: starts.map(({ name, type, body }, i) => ({
      name,
      read: () => readBlock(name, type, linesOf(body, starts[i + 1]?.top)),
    })),
  };
}
