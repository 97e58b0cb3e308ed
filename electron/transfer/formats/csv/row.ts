import { readCr } from '@shared/prose/challenge';
import { readHitDice } from '@shared/prose/hit-dice';
import { tidyFigure } from '@shared/prose/plain';
import { Refusal } from '@shared/refusal';
import type { AssumedField } from '@shared/schema/stat-block';
import { abilities, abilityNames, featureSections, hitDieSizes } from '@shared/vocabulary';
import type { Ability, CreatureKind } from '@shared/vocabulary';
import { trimSlots } from '@shared/tables/spell-slots';
import { classIn, readClasses, usualHitDice } from '../common/classes';
import type { Column } from './columns';
import { joined, sum } from '../common/foreign-value';
import { clip, readFigure, readHealth } from '../common/stat-block-text';
import type { StatBlockText } from '../common/stat-block-text';
import { readFeatureLines } from '../text/features';

export type Row = (column: Column) => string;

function kindIn(text: string): CreatureKind | undefined {
  if (/^(?:pc|player|character|player character|party|hero)$/i.test(text)) return 'character';
  if (/^(?:npc|ally)$/i.test(text)) return 'npc';
  return /^(?:monster|enemy|foe)$/i.test(text) ? 'monster' : undefined;
}

/** A cell is typed by hand, so anything but a number is a slip to report and not a gap to fill. */
function figure(text: string, label: string): number | undefined {
  const { value, remark } = readFigure(text, label);
  if (remark && (value === undefined || /^(?:[a-z]?\d|[a-z]\b|%|-\d|-$)/i.test(remark)))
    throw new Refusal(`Its ${label} is “${clip(text, 40)}”, which is not a number.`);
  return value;
}

function checkCr(text: string): void {
  const isDate = /^(?:\d+-[a-z]{3}|[a-z]{3}-\d|\d+([/.-])\d+\1\d)/i.test(text);
  if (/^(?:unknown|varies)?$/i.test(text) || (!isDate && readCr(text) !== null)) return;
  const cause = isDate
    ? 'A spreadsheet may have turned a fraction into a date: write 0.25 for 1/4.'
    : 'Use a number from 0 to 30, or a fraction.';
  throw new Refusal(`Its challenge rating is “${clip(text, 40)}”. ${cause}`);
}

function healthOf(row: Row): Pick<StatBlockText, 'hp' | 'currentHp' | 'tempHp' | 'remarks'> {
  const most = readHealth(row('maxHp') || row('hp') || row('currentHp'));
  // A current figure alone says nothing of the maximum.
  const hp = row('maxHp') || row('hp') || most.currentHp !== undefined ? String(most.hp) : '';
  if (!(/^\d+ ?d\d/i.test(hp) && readHitDice(hp).length) && figure(hp, 'hit point maximum') === 0)
    throw new Refusal('Its hit point maximum is 0, and the least is 1.');
  const now = row('currentHp') || (row('maxHp') && row('hp'));
  return {
    ...most,
    hp,
    currentHp: readHealth(now).currentHp ?? figure(now, 'current hit points') ?? most.currentHp,
    tempHp: figure(row('tempHp'), 'temporary hit points'),
  };
}

/** One level, or one for each class: "3/2". */
function levelsOf(row: Row): number[] {
  const cell = row('level').replace(/^(?:level|lvl|lv)\.? ?|(?<=\d)(?:st|nd|rd|th)$/gi, '');
  const parts = /^\d+(?: ?[/+] ?\d+)+$/.test(cell) ? cell.split(/[/+]/) : [cell];
  return parts.flatMap((part) => figure(part, 'level') ?? []);
}

/** Writes "d10 x5" and "5 (d10)" as "5d10", and drops the unspent dice from "3/5". */
const usualNotation = (cell: string) =>
  tidyFigure(cell)
    .replace(/^\d+ ?\/ ?(?=\d)/, '')
    .replace(/^1?(d\d+) ?(?:[x×*] ?|\()(\d+)\)?$/i, '$2$1')
    .replace(/^(\d+) ?(?:[x×*] ?|\()1?(d\d+)\)?$/i, '$1$2');

function hitDiceOf(
  row: Row,
): Pick<StatBlockText, 'hitDice' | 'exact'> & { guessed: AssumedField[] } {
  const hitDice = usualNotation(row('hitDice'));
  const dice = joined([hitDice, tidyFigure(row('hitDie'))], ' ');
  const levels = levelsOf(row);
  const level = levels.length ? sum(levels) : undefined;
  const classes = readClasses(row('classes'), levels);
  const exact = { classes, hitDiceCount: level };
  // "1d10" beside level 5 names the die, not the count.
  const isDieOnly = /^1d\d+$/i.test(dice) && (level || classes.length);
  const rolled = [isDieOnly ? '' : dice, row('maxHp'), row('hp')].find(
    (cell) => readHitDice(cell).length,
  );
  if (rolled) return { hitDice: rolled, exact, guessed: [] };

  // A bare number under "Hit dice" counts them, unless a level already does.
  const count = Number(hitDice) || undefined;
  const isCount = count !== undefined && (level === undefined || level === count || row('hitDie'));
  const named = row('hitDie') || (isCount ? '' : hitDice);
  const die = hitDieSizes.find((size) => size === Number(tidyFigure(named).replace(/^1?d/i, '')));
  if (named && !die)
    throw new Refusal(`Its hit die is “${clip(named, 40)}”. Use d4, d6, d8, d10, d12 or d20.`);
  const known = {
    ...exact,
    hitDiceCount: isCount ? count : level,
    hitDieSize: die ?? classIn(row('classes'))?.die,
  };
  return die
    ? { exact: known, guessed: [] }
    : { hitDice: usualHitDice(classes), exact: known, guessed: ['hitDieSize'] };
}

/** The abilities whose columns hold modifiers, from which a spreadsheet drops the plus. */
export function modifierColumns(rows: Row[], headed: Ability[]): Ability[] {
  const figuresIn = (columns: Ability[]) =>
    rows
      .flatMap((row) => columns.map((column) => tidyFigure(row(column))))
      .filter((cell) => /^[+-]?\d+$/.test(cell))
      .map(Number);
  const hasPenalty = (figures: number[]) =>
    figures.some((figure) => figure < 0) && figures.every((figure) => figure < 10);
  const all = figuresIn(headed);
  // No list of creatures has only scores this low.
  const areLow = all.every((figure) => figure <= 5) && (all.length > 1 || headed.includes('con'));
  return headed.filter((column) => areLow || hasPenalty(all) || hasPenalty(figuresIn([column])));
}

function scoresOf(row: Row, modifiers: Ability[]) {
  const cells = abilities.map((a) => tidyFigure(row(a)).replace(/^[+-]\d+ ?\((\d+)\)$/, '$1'));
  const values = abilities.map((a, i) => figure(cells[i] || row(`${a}Mod`), abilityNames[a]));
  const isModifier = (ability: Ability, cell = '') =>
    /^(?:[+-]|$)/.test(cell) || (modifiers.includes(ability) && /^\d$/.test(cell));
  const guessed = abilities.filter((a, i) => values[i] !== undefined && isModifier(a, cells[i]));
  const scores = abilities.map((ability, i) =>
    guessed.includes(ability) ? 10 + 2 * (values[i] ?? 0) : values[i],
  );
  return { scores, guessed };
}

/** A bonus, or a tick for proficiency. */
function saveOf(row: Row, ability: Ability): string {
  const cell = row(`${ability}Save`);
  if (/^(?:y|yes|true|x|[✓✔☑✅●]\uFE0F?|prof(?:icient|\.)?)$/iu.test(cell)) return ability;
  if (/^(?:n|no|false|[☐○])?$/i.test(cell)) return '';
  return `${ability} ${figure(cell, `${abilityNames[ability]} save`)}`;
}

export function readRow(row: Row, usualKind: CreatureKind, modifiers: Ability[]): StatBlockText {
  const { exact, hitDice, guessed } = hitDiceOf(row);
  const { scores, guessed: guessedScores } = scoresOf(row, modifiers);
  checkCr(row('cr'));
  figure(row('ac'), 'armor class');
  const slots = trimSlots((row('slots').match(/\d+/g) ?? []).map(Number));
  const isCharacter =
    row('classes') || row('player') || (row('level') && usualKind === 'character');

  return {
    name: row('name'),
    kind:
      kindIn(row('kind')) ??
      kindIn(row('type')) ??
      (row('cr') ? 'monster' : isCharacter ? 'character' : usualKind),
    source: row('source'),
    size: row('size'),
    type: row('species') || (kindIn(row('type')) ? '' : row('type')),
    alignment: row('alignment'),
    ac: row('ac'),
    ...healthOf(row),
    hitDice,
    speed: row('speed'),
    scores,
    saves: joined([...abilities.map((ability) => saveOf(row, ability)), row('saves')]),
    skills: row('skills'),
    resistances: row('resistances'),
    immunities: row('immunities'),
    vulnerabilities: row('vulnerabilities'),
    conditionImmunities: row('conditionImmunities'),
    senses: joined([row('senses'), row('passive') && `passive Perception ${row('passive')}`]),
    languages: row('languages'),
    cr: row('cr'),
    proficiency: row('proficiency'),
    initiative: row('initiative'),
    features: featureSections.flatMap((section) =>
      readFeatureLines(section, row(section).split('\n')),
    ),
    notes: joined([row('player') && `Player: ${row('player')}`, row('notes')], '\n'),
    exact: { ...exact, ...(slots.length && { spellSlots: slots }) },
    guessed: [...guessed, ...guessedScores],
    partial: true,
  };
}
