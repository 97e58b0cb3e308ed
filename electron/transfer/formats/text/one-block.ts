import { featureSections } from '@shared/vocabulary';
import type { FeatureSection } from '@shared/vocabulary';
import { joined } from '../common/foreign-value';
import { readHealth, readTypeLine } from '../common/stat-block-text';
import type { StatBlockText } from '../common/stat-block-text';
import { isAction, readFeatureLines, splitTitle } from './features';
import { isScoreLine, readScores } from './scores';

// Reads the lines of one stat block, from its armor class on.

const labels = {
  ac: 'armou?r class|ac',
  hp: 'hit points|hp',
  hitDice: 'hit dice',
  speed: 'speed',
  initiative: 'initiative|init',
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

export const headingOf = (line: string) => headings.get(line.toLowerCase().replace(/:$/, ''));

/** Some layouts put two fields on a line: "AC 17 Initiative +7 (17)". */
const secondField = / (?=(?:Initiative|Proficiency Bonus|Hit Points|HP|Speed):? [+−–-]?\d)/i;
/** Some viewers copy the whole head of a block as one line. */
const runOnField =
  / (?=STR\b|Str \d|MOD SAVE|(?:Saving Throws|Skills|(?:Damage|Condition) [IRV]\w+|(?<!Damage |Condition )(?:Resistances|Immunities|Vulnerabilities)|Senses|Languages) |(?:Challenge|CR) \d)/;

export const isField = (line: string) => labelPatterns.some(([, pattern]) => pattern.test(line));

export function readBlock(name: string, type: string, lines: string[]): StatBlockText {
  const fields: Partial<Record<Label, string>> = {};
  const sections = new Map<FeatureSection | 'notes', string[]>();
  const scoreLines: string[] = [];
  const strays: string[] = [];
  let section: string[] | undefined;
  let open: Label | undefined;
  const start = (key: FeatureSection | 'notes') =>
    sections.get(key) ?? sections.set(key, []).get(key);

  for (const line of lines) {
    const heading = headingOf(line);
    if (heading) (section = start(heading))?.push('');
    else if (section) section.push(line);
    else if (line) {
      const parts = isField(line) ? line.split(secondField) : [line];
      const isHead = isField(line) && fields.cr === undefined;
      for (const part of isHead ? parts.flatMap((each) => each.split(runOnField)) : parts) {
        const [label, pattern] =
          labelPatterns.find(([key, p]) => fields[key] === undefined && p.test(part)) ?? [];
        const isTrait = fields.cr !== undefined && fields.cr !== '' && splitTitle(part);
        if (label && pattern && !isTrait) fields[(open = label)] = part.replace(pattern, '');
        else if (open && !fields[open]) fields[open] = part;
        else if (isScoreLine(part) && (!open || /^[a-z]/i.test(part))) {
          scoreLines.push(part);
          open = undefined;
        } else if (open && !splitTitle(part)) fields[open] += ` ${part}`;
        // One garbled line must not turn the fields below it into a trait.
        else if (fields.cr === undefined && !splitTitle(part)) strays.push(part);
        else (section = start('trait'))?.push(part);
      }
    }
  }

  const { gear, habitat, ...block } = fields;
  const { saves, ...scores } = readScores(scoreLines.join(' '));
  const features = featureSections.flatMap((key) => readFeatureLines(key, sections.get(key) ?? []));
  if (!sections.has('action'))
    for (const feature of features)
      if (feature.section === 'trait' && isAction(feature)) feature.section = 'action';
  return {
    name,
    ...readTypeLine(type),
    ...block,
    ...readHealth(fields.hp),
    ...scores,
    saves: joined([fields.saves, saves]),
    proficiency: fields.proficiency ?? /PB \+(\d+)/.exec(fields.cr ?? '')?.[1],
    features,
    notes: joined(
      [gear && `Gear: ${gear}`, habitat, ...strays, ...(sections.get('notes') ?? [])],
      '\n',
    ),
  };
}
