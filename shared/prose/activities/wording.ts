// Brings the wordings of 2014, of 2024, of other publishers and of a DM's notes closer together.
import { mostRounds } from '../../limits';
import { abilities, abilityNames, conditionNames, damageTypes } from '../../vocabulary';
import type { Ability } from '../../vocabulary';
import { capital } from '../../words';

/** Far longer than any real action or sentence, and short enough that no pattern can stall. */
const longestText = 8000;
const longestSentence = 700;

export const anyAbility = `(?:${[...Object.values(abilityNames), ...abilities].join('|')})`;
export const abilityOf = (name = '') => name.slice(0, 3).toLowerCase() as Ability;
export const anyCondition = `(?:${conditionNames.join('|')})`;
export const anyType = `(?:${damageTypes.join('|')})`;

const numberWords = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
export const anyNumber = `(?:\\d{1,3}|${numberWords.join('|')})`;
/** From "3" or "three". Anything else, such as "an", is 1. */
export const numberOf = (word = ''): number =>
  Number(word) || numberWords.indexOf(word.toLowerCase()) + 1 || 1;

const roundsIn = { round: 1, minute: 10, hour: 600, day: 14_400 };
export const anySpan = `(${anyNumber}|an?)(?: \\([\\dd +]+\\))? (round|minute|hour|day)`;
export const roundsOf = (count = '', unit = ''): number =>
  Math.min(numberOf(count) * roundsIn[unit.toLowerCase() as keyof typeof roundsIn], mostRounds);

/** A pattern that ignores case, written as a template. */
export const pattern = (parts: TemplateStringsArray, ...values: string[]): RegExp =>
  new RegExp(String.raw(parts, ...values), 'i');
export const everywhere = ({ source }: RegExp): RegExp => new RegExp(source, 'gi');

/** A line break within a sentence, as text copied from a PDF has. */
const wrap = new RegExp(
  String.raw`(?<=(?:,|\b(?:an?|the|and|or|plus|of|DC(?: \d+)?|\d-foot))) ?\n ?(?![-•]|\d+[.:] )|(?<![.:!?\n] ?) ?\n ?(?=[a-z(]|(?:${damageTypes.map(capital).join('|')}) damage)`,
  'g',
);

const rewrites: [RegExp, string][] = [
  [/[*_\u00ad]/g, ''],
  [/[−‐-–\u0096]|(?<=\d ?)[—―](?= ?\d)/g, '-'],
  [/＋/g, '+'],
  [/(?<=\d ?)\+ ?(?=-\d)/g, ''],
  [/\[(\d*d\d[\d +-]{0,12})\]/g, '($1)'],
  [/’/g, "'"],
  // Some files lost their commas, and have two spaces in each one's place.
  [/(?<=[a-z)]) {2}(?=[a-z])/g, ', '],
  [/[^\S\n]+/g, ' '],
  [/ ?\n\s*/g, '\n'],
  [wrap, ' '],
  [/\bft\.(?! (?:Hit|Failure))/g, 'ft'],
  [/(?<=\() | (?=[),.](?!\d))/g, ''],
  [/(?<=\d) ?d ?(?=\d)/g, 'd'],
  [/(?<=\d\))(?=[a-z])/gi, ' '],
  [/\bsuffer(?=s? [\dd+ ()]{1,20}ongoing)/g, 'take'],
  [/\bongoing (\w+ damage)(?! (?:being|from|ends))/g, '$1 at the end of each of its turns'],
  [/(?<=before th(?:e|is) attack)(?= (?:it|they|the \w+) (?:deal|take|make))/g, ','],
  [/\bDC:? ?(?=\d)/g, 'DC '],
  // The saves of older editions.
  [/\bFortitude(?= sav)/g, 'Constitution'],
  [/\bReflex(?= sav)/g, 'Dexterity'],
  [/\bWill(?= sav)/g, 'Wisdom'],
  [/(?<=\. )On a critical hit,/g, 'If it is a critical hit,'],
  // Where the ability was left out, poison says which it is.
  [/(?<=\bDC \d+ )(?=saving throw or [^.]{0,40}\bpoison)/g, 'Constitution '],
  [/\bHP(?= maximum)/g, 'hit point'],
  [/\bHP\b/g, 'hit points'],
  [/\blosing (\d+(?: \([^)]{1,20}\))?) hit points(?= on a fail)/g, 'taking $1 damage'],
  [everywhere(pattern`(?<=${anyType}) damage(?= or ${anyType} damage)`), ''],
  [/\b(hit|creature|target)s?\.(?=[A-Z])/g, '$& '],
  [
    everywhere(
      pattern`\b(?:has|have|gains?) the (${anyCondition}(?:,? (?:and )?${anyCondition}){0,3}) conditions?`,
    ),
    'is $1',
  ],
];

export const plainWording = (text: string): string =>
  rewrites.reduce((now, [from, to]) => now.replace(from, to), text.slice(0, longestText)).trim();

export const sentencesOf = (text: string): string[] =>
  text
    .trim()
    .split(/(?<=\.) |\n/)
    .map((sentence) => sentence.slice(0, longestSentence).trim());

const shortLabels: [RegExp, string][] = [
  [/two hands|two-handed/i, 'two-handed'],
  [/^at range/i, 'ranged'],
  [/half (?:of )?its hit points|swarm is bloodied/i, 'at half hit points'],
  [/had advantage/i, 'with advantage'],
  [/move[ds]? .{0,30}straight toward/i, 'after a charge'],
];

/** What to call the way of using a feature that holds in the given circumstance. */
export const labelOf = (when: string): string =>
  shortLabels.find(([words]) => words.test(when))?.[1] ??
  when.replace(/^(?:If|In|While|When)\b/, (word) => word.toLowerCase());
