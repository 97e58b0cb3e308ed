import { averageOf, formulaFault } from '../dice';
import { longestWait } from '../limits';
import { asCures } from '../rules/injuries/cures';
import type { Ailment, Cures } from '../schema/injury-table';
import { briefUnits } from '../vocabulary';
import type { BodyPart, WaitUnit } from '../vocabulary';
import { within } from '../within';
import { capital } from '../words';
import { anyNumber, numberOf } from './activities/wording';

// Guesses from an injury's words, which the DM is always shown. What is not plain is left unread.

const partWords: [BodyPart, RegExp][] = [
  ['eye', /\b(?:eyes?|eyelid|blind\w*|vision|sight)\b/i],
  [
    'arm',
    /\b(?:(?:fore)?arms?|hands?|fingers?|thumb|wrist|elbow|shoulder|knuckles?|collarbone)\b/i,
  ],
  ['leg', /\b(?:legs?|foot|toes?|knee\w*|ankle|shin|thigh|hip|heel|limp\w*|lame|hamstr\w+)\b/i],
  [
    'head',
    /\b(?:head|skull|scalp|face|jaw|nose|ears?|t(?:ee|oo)th|tongue|brow|concuss\w+|neck|throat)\b/i,
  ],
  ['torso', /\b(?:ribs?|chest|lungs?|back|spine|torso|heart)\b/i],
];

export function placeOf(name: string): Pick<Ailment, 'part' | 'side'> {
  const part = partWords.find(([, words]) => words.test(name))?.[0] ?? 'body';
  const side = /\b(left|right) (?:eye|arm|hand|leg|foot)/i.exec(name)?.[1]?.toLowerCase();
  return side === 'left' || side === 'right' ? { part, side } : { part };
}

const rolled = String.raw`\d{0,2}d\d{1,3}(?: ?\+ ?\d{1,2})?`;
const anyAmount = `${rolled}|${anyNumber}|an?|next`;
const amount = String.raw`(?<![\w+–-]|[+×*] )(${anyAmount})`;

/** How long a wait is, from "3" or "1d4". */
export function readLength(typed: string): { count: number; dice?: string } | undefined {
  const text = typed.replaceAll(' ', '').toLowerCase();
  if (formulaFault(text) || averageOf(text) < 1) return undefined;
  return {
    count: Math.min(averageOf(text), longestWait),
    ...(text.includes('d') && { dice: text }),
  };
}

const wait = (pattern: string, unit: WaitUnit, size = 1) => ({
  pattern: new RegExp(pattern),
  unit,
  size,
});

const spanDays = { day: 1, week: 7, tenday: 10, month: 30, year: 365 };
const spans = Object.entries(spanDays);
const anySpan = `(?:${[...briefUnits, ...Object.keys(spanDays)].join('|')})s?\\b`;
const resting = '(?:of |doing nothing but )?(?:downtime|(?:bed ?)?rest)';

/** The first that fits counts. */
const waits = [
  ...spans.map(([span, days]) => wait(`${amount} ${span}s? ${resting}`, 'downtimeDay', days)),
  wait(`(?:${amount} )?short (?:or (?:a )?long )?rest`, 'shortRest'),
  wait(`(?:${amount} )?long rest`, 'longRest'),
  ...spans.map(([span, days]) => wait(`${amount} ${span}s?\\b`, 'day', days)),
  // A few minutes are as often the time that a treatment takes.
  ...briefUnits.map((unit) =>
    wait(`(?:^[\\W]*|\\b(?:after|in|for|lasts?|until) )${amount} ${unit}s?\\b(?! of)`, unit),
  ),
];

const curingSpells = [
  'Regenerate',
  'Lesser Restoration',
  'Greater Restoration',
  'Remove Curse',
  'Cure Wounds',
  'Healing Word',
  'Wish',
];

const speaksOfEnding =
  /\b(?:until|heals?|healed|cur(?:e[sd]?)|ends?|mends?|lasts?|removes?|removed|restores?|closes|fades|goes away)\b/;
const denies = /\b(?:not|no|never|cannot|can[’']t|doesn[’']t|won[’']t|neither)\b/;
/** A check or a rest that must be repeated is more than a cure can say. */
const tooInvolved = /\b(?:every|each|successes)\b/;
/** The time that is left to treat it is not the time that it takes to mend. */
const deadline = /\b(?:unless|dies?|dead|death|within)\b/;

function readWait(words: string): Cures {
  for (const { pattern, unit, size } of deadline.test(words) ? [] : waits) {
    const found = pattern.exec(words);
    if (!found) continue;
    const [, many = ''] = found;
    if (!/d\d/.test(many))
      return asCures({ count: within(numberOf(many) * size, 1, longestWait), unit });
    // Dice cannot be multiplied, as weeks would need.
    const length = size === 1 && readLength(many);
    return length ? asCures({ ...length, unit }) : {};
  }
  return {};
}

/** `ending` is known to be about how it ends: what follows "until", or a table's column of cures. */
export function readEnding(ending: string): Cures {
  const words = ending.toLowerCase();
  const cures: Cures = {};
  const level = /\b([1-9])(?:st|nd|rd|th)[- ]level|\blevel ([1-9])\b/.exec(words);
  const spells = curingSpells.filter((name) => new RegExp(`\\b${name}\\b`, 'i').test(words));
  if (/\bheal spell/.test(words)) spells.push('Heal');
  if (level && /spell|magic|healing/.test(words)) cures.spellLevel = Number(level[1] ?? level[2]);
  else if (
    /magic(?:al)? healing|healing magic|healed (?:by|with) magic|magically healed|healing spell/.test(
      words,
    )
  )
    cures.magic = true;
  if (spells.length) cures.spells = spells;
  if (/\b(?:town|temple|surgeon)\b/.test(words)) cures.town = true;
  if (tooInvolved.test(words)) return cures;

  const dc = Number(/\bdc ?([1-9]\d?)\b/.exec(words)?.[1]);
  if (/\bmedicine\b/.test(words)) cures.medicine = dc || 'campaign';
  return { ...cures, ...readWait(words) };
}

/** "You are deafened for 1d4 hours", when that is all there is to it. */
const lastsOnly = new RegExp(
  String.raw`^(?!.*\b(?:and|or|if)\b)[^.,;]* (for (?:${anyAmount}) ${anySpan})\.?$`,
  'i',
);

function readCures(text: string): Cures {
  const [, span] =
    tooInvolved.test(text) || deadline.test(text) ? [] : (lastsOnly.exec(text) ?? []);
  const endings = text
    .toLowerCase()
    .split(/[.;!]\s*/)
    .map((sentence) => /\buntil\b.*/.exec(sentence)?.[0] ?? sentence)
    .filter((sentence) => speaksOfEnding.test(sentence) && !denies.test(sentence));
  return Object.assign({}, ...(span && !endings.length ? [span] : endings).map(readEnding));
}

export const readAilment = (name: string, text: string): Ailment => ({
  name,
  ...placeOf(name),
  text,
  modifiers: [],
  cures: readCures(text),
});

const freeWound = new RegExp(
  String.raw`^(.*?)[\s,;(–—-]*((?:\buntil\b|\bfor (?=(?:${rolled}|\w+) ${anySpan})|(?<=[,;(] ?| [–—-] )(?:${rolled}|\w+) ${anySpan}).*)?$`,
  'is',
);

/** "Limp, until magical healing". An ending that is not understood stays in its words. */
export function readFreeWound(typed: string): Ailment | null {
  const [, head = '', ending = ''] = freeWound.exec(typed.trim()) ?? [];
  const [name = '', ...rest] = head.split(/[,.:;]\s+/);
  if (!name.trim()) return null;
  const cures = readEnding(ending);
  const unread = Object.keys(cures).length === 0 && ending;
  const ailment = readAilment(capital(name), capital([...rest, unread || []].flat().join(', ')));
  return { ...ailment, cures: { ...ailment.cures, ...cures } };
}
