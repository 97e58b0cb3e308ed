import { stripVTControlCharacters } from 'node:util';
import * as v from 'valibot';
import { averageOf, formulaFault } from '@shared/dice';
import { readSaves, readSkills } from '@shared/prose/bonuses';
import { readCr } from '@shared/prose/challenge';
import { readDefenses } from '@shared/prose/defenses';
import { readFeature } from '@shared/prose/feature';
import { readHitDice } from '@shared/prose/hit-dice';
import { readAbility, tidyFigure, wordsOf } from '@shared/prose/plain';
import { readSpeeds } from '@shared/prose/speeds';
import { readSpellcasting } from '@shared/prose/spellcasting';
import { Refusal } from '@shared/refusal';
import { completeStatBlock } from '@shared/rules/complete-stat-block';
import type { StatBlockDraft } from '@shared/rules/complete-stat-block';
import { modifierOf } from '@shared/rules/statistics';
import { StatBlock } from '@shared/schema/stat-block';
import type { AssumedField, Feature } from '@shared/schema/stat-block';
import { abilities, abilityNames, sizes } from '@shared/vocabulary';
import type { FeatureSection } from '@shared/vocabulary';
import { capital } from '@shared/words';
import { legendaryCount, realFeatures } from './feature-list';
import { joined } from './foreign-value';
import { withWindowsMarks } from './markup';
import { withTraitDefenses } from './trait-defenses';

type Line = string | undefined;
type Figure = string | number | undefined;

/** A creature as a stat block prints it. Every reader yields this, so each line is parsed once. */
export interface StatBlockText {
  name: string;
  kind?: StatBlock['kind'] | undefined;
  source?: Line;
  size?: Line;
  type?: Line;
  alignment?: Line;
  /** "15" or "15 (leather armor)". */
  ac?: Figure;
  acNote?: Line;
  /** "7" or "7 (2d6)". */
  hp?: Figure;
  hitDice?: Line;
  speed?: Line;
  /** Strength to Charisma. */
  scores?: Figure[];
  saves?: Line;
  skills?: Line;
  resistances?: Line;
  immunities?: Line;
  vulnerabilities?: Line;
  conditionImmunities?: Line;
  senses?: Line;
  languages?: Line;
  cr?: Line;
  proficiency?: Figure;
  initiative?: Figure;
  features?: Feature[];
  /** A number, or the paragraph that introduces them. */
  legendaryActions?: Figure;
  notes?: Line;
  currentHp?: number | undefined;
  tempHp?: number | undefined;
  /** Fields that need no parsing. */
  exact?: Partial<StatBlockDraft>;
  /** Fields that the reader filled with a guess of its own. */
  guessed?: AssumedField[];
  /** A table's row, which lists only the saves and skills that it has columns for. */
  partial?: boolean;
  /** What the DM should check, as sentences. */
  remarks?: string[];
}

export const clip = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;

const line = (text: Line = '') =>
  /^(?:[-–—]*|none|n\/a)$/i.test(text.trim()) ? '' : clip(text.replace(/\s+/g, ' ').trim(), 2000);

/** The number that a line starts with, and the remark after it. */
export function readFigure(figure: Figure, label: string): { value?: number; remark: string } {
  const text = tidyFigure(line(String(figure ?? '')));
  const [match, digits = '', fraction = ''] =
    /^([+-]?(?:\d{1,3}(?:[, '’]\d{3})+(?!\d)|\d+))([.,]\d+)?/.exec(text) ?? [];
  if (!match || /^ ?[dw]\d/i.test(text.slice(match.length))) return { remark: text };
  // "1.000" is a thousand in one country and one in another.
  if (fraction && (/[1-9]/.test(fraction) || fraction.length === 4))
    throw new Refusal(`Its ${label} must be a whole number, not ${match}.`);
  return { value: Number(digits.replace(/[^\d-]/g, '')) || 0, remark: text.slice(match.length) };
}

/** From "45", "32/45" or "32 of 45". Sheets differ on the order around a slash. */
export function readHealth(text = ''): Pick<StatBlockText, 'hp' | 'currentHp' | 'remarks'> {
  const [pair, first, between, second] = /^(\d+) ?(\/|(?:out )?of) ?(\d+)\b/i.exec(text) ?? [];
  if (!pair) return { hp: text };
  const rest = text.slice(pair.length);
  if (between !== '/' || Number(first) <= Number(second))
    return { hp: second + rest, currentHp: Number(first) };
  const remark = `Its hit points “${pair}” were read as ${second} of ${first}.`;
  return { hp: first + rest, currentHp: Number(second), remarks: [remark] };
}

/** A summoned creature's "5 + five times your level" only starts with a number. */
const isFormula = (remark: string) => /^ ?(?:[+×*]|(?:x|plus|times|per)\b)/i.test(remark);

/** Hit points given only as "3d8 + 10". With no bonus, Constitution has to supply it. */
function averageIn(text: string): number | undefined {
  const formula = /^\W*(\d+d\d+ ?[+-] ?\d+)(?![\dd])/.exec(tidyFigure(text))?.[1];
  return formula && !formulaFault(formula) ? Math.max(1, averageOf(formula)) : undefined;
}

const unbracket = (text: Line) =>
  line(text)
    .replace(/^\(([^()]*)\)$/, '$1')
    .trim();

export function featureOf(section: FeatureSection, title: string, text: string): Feature[] {
  if (!title && !text) return [];
  const fits = title.trim() && title.length <= 200;
  const name = fits ? title : section === 'lair' ? 'Lair action' : capital(section);
  const body = fits ? text : joined([title, text], ' ');
  return [readFeature(section, withWindowsMarks(name), withWindowsMarks(clip(body, 200_000)))];
}

const labels: Record<string, string> = {
  ...abilityNames,
  ac: 'armor class',
  maxHp: 'hit point maximum',
  hitDice: 'number of hit dice',
  level: 'level',
  saves: 'saving throw bonus',
  skills: 'skill bonus',
  speeds: 'speed',
  spellSlots: 'number of spell slots',
  legendaryActions: 'number of legendary actions',
};

function faultOf(issue: v.BaseIssue<unknown>): string {
  const keys = issue.path?.map(({ key }) => String(key)) ?? [];
  const label = labels[(keys[0] === 'abilities' ? keys[1] : keys[0]) ?? ''] ?? keys.join(' ');
  if (issue.type === 'min_value' || issue.type === 'max_value') {
    const bound = issue.type === 'min_value' ? 'least' : 'most';
    return `Its ${label} is ${issue.received}, and the ${bound} is ${issue.requirement}.`;
  }
  return issue.type === 'max_length'
    ? `Its ${label} is longer than ${issue.requirement} characters.`
    : `Its ${label} cannot be used.`;
}

export function statBlockOf(block: StatBlockText): StatBlock {
  const name = stripVTControlCharacters(withWindowsMarks(block.name))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
  if (!name) throw new Refusal('It has no name.');
  const ac = readFigure(block.ac, 'armor class');
  const hp = readFigure(block.hp, 'hit point maximum');
  const scores = abilities.map((a, i) => readFigure(block.scores?.[i], abilityNames[a]).value);
  const hitDice = readHitDice(block.hitDice ?? '');
  if (
    ac.value === undefined &&
    !hp.value &&
    !hitDice.length &&
    !scores.some(Boolean) &&
    !block.exact
  )
    throw new Refusal('It has no hit points, armor class or ability scores.');

  const average = hp.value ? undefined : averageIn(`${hp.remark} ${block.hitDice ?? ''}`);
  const features = realFeatures(block.features);
  const initiative = readFigure(
    // Trackers break ties with a fraction, as in 1.12.
    String(block.initiative ?? '').replace(/(?<=\d)[.,]\d+/, ''),
    'initiative bonus',
  ).value;
  const defenses = readDefenses(withTraitDefenses(block, features));
  const sizeWords = wordsOf(block.size ?? '');
  const stats = completeStatBlock({
    name,
    kind: block.kind,
    source: line(block.source),
    size: sizeWords.flatMap((word) => sizes.filter((s) => s === word || s[0] === word))[0],
    type: line(block.type),
    alignment: line(block.alignment),
    cr: block.kind === 'character' ? null : readCr(block.cr ?? ''),
    proficiency: readFigure(block.proficiency, 'proficiency bonus').value || undefined,
    ac: ac.value,
    acNote: unbracket(block.acNote) || unbracket(ac.remark),
    maxHp: hp.value || average,
    hitDice: hitDice.length ? hitDice : readHitDice(hp.remark),
    abilities: Object.fromEntries(abilities.map((ability, i) => [ability, scores[i]])),
    saves: readSaves(block.saves ?? ''),
    skills: readSkills(block.skills ?? ''),
    initiative: initiative === modifierOf(scores[1] ?? 10) ? undefined : initiative,
    ...readSpeeds(block.speed ?? ''),
    ...defenses,
    defenseNote: line(defenses.defenseNote),
    conditionImmunities: defenses.conditionImmunities.map((condition) => clip(condition, 200)),
    senses: line(block.senses),
    languages: line(block.languages),
    features,
    legendaryActions: features.some(({ section }) => section === 'legendary')
      ? legendaryCount(block)
      : 0,
    ...readSpellcasting(features),
    notes: clip(
      joined(
        [
          (hp.value ? isFormula(hp.remark) : hp.remark) && `Hit points: ${block.hp}`,
          block.notes?.trim(),
        ],
        '\n\n',
      ),
      200_000,
    ),
    ...block.exact,
  });
  // A save that is named without a figure is a proficiency.
  for (const ability of (block.saves ?? '').split(/[,;/&]| and /).map(readAbility))
    if (ability) stats.saves[ability] ??= modifierOf(stats.abilities[ability]) + stats.proficiency;
  const assumed = new Set([...stats.assumed, ...(block.guessed ?? [])]);
  if (average || isFormula(hp.remark)) assumed.add('maxHp');
  if (isFormula(ac.remark)) assumed.add('ac');
  stats.assumed = [...assumed];

  const checked = v.safeParse(StatBlock, stats, { abortEarly: true });
  if (!checked.success) throw new Refusal(faultOf(checked.issues[0]));
  return checked.output;
}

/** Splits "Small humanoid (goblinoid), neutral evil". */
export function readTypeLine(text: string): Pick<StatBlockText, 'size' | 'type' | 'alignment'> {
  const anySize = `(?:${sizes.join('|')})`;
  const whole = line(text);
  const size =
    new RegExp(`^${anySize}(?: or (?:${anySize}|smaller|larger))?\\b,?`, 'i').exec(whole)?.[0] ??
    '';
  const rest = whole.slice(size.length);
  const comma = rest.replace(/\([^()]*\)/g, (tags) => '_'.repeat(tags.length)).indexOf(',');
  if (comma < 0) return { size, type: rest };
  return { size, type: rest.slice(0, comma), alignment: rest.slice(comma + 1) };
}

/** Joins damage types that a file lists one by one, even where it split a clause at its commas. */
export function defenseLine(items: string[]): string {
  const continues = (item = '') => /^(?:and )?(?:bludgeoning|piercing|slashing),?$/i.test(item);
  return items.map((item, i) => (i ? (continues(items[i - 1]) ? ', ' : '; ') : '') + item).join('');
}
