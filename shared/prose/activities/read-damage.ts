import { formulaFault } from '../../dice';
import type { DamageType } from '../../vocabulary';
import type { DamageDice } from '../../schema/activity';
import { anyType as type } from './wording';

const dice = String.raw`\d{0,4}d\d{1,4}(?: ?[+-] ?(?:\d{0,4}d\d{1,4}|\d{1,4})){0,8}`;

/** `7 (2d6)`, `2d6` or `7`. */
export const amount = String.raw`(?<![\w+-])(?:(?:\d+ ?)?\((?:${dice}|\d+)\)|${dice}|\d+)`;
/** An amount and its types. Dice alone count where nothing but the next term or the end follows. */
export const damageTerm = String.raw`(${amount})(?:,? (?:points of |of |extra |additional )?(?:(?:non)?magical )?(${type}(?:(?:,? (?:or |and )?|/)${type}){0,12})(?: damage)?\b| (?:(?!(?:less|more|extra|or|and|the)\b)[a-z]+ )?damage\b|(?<=d\d[\d +-]{0,12}\)?)(?= plus | and | if | when | \+ \d+d|[.,;]|$))`;
const anyTerm = new RegExp(damageTerm, 'i');
export const damageAt = (text: string): number => text.search(anyTerm);

/** The dice of an `amount`, or null when they cannot be rolled. */
export function diceOf(text: string): string | null {
  const formula = (/\((.*)\)/.exec(text)?.[1] ?? text).replaceAll(' ', '').toLowerCase();
  return formulaFault(formula) ? null : formula;
}

export interface DamageChoice {
  /** The circumstance, in the text's words. Empty for the usual damage. */
  when: string;
  damage: DamageDice[];
}

interface Term {
  part: DamageDice;
  otherTypes: DamageType[];
  instead: boolean;
  when: string;
}

/** Any words that follow a term limit it, unless they go on to another matter. */
const circumstance =
  /^(?: \(?|, (?=if|when|unless|against)|—)(?!and\b|or\b|plus\b|damage\b|immediately\b|instead\b|from\b|as\b|DC\b|on an? (?:hit|fail|unsucc)|if (?:it|they) fails?\b|unless (?:it|they) (?:succeed|make)|half\b|of (?:the|a|that) (?:\w+ )?type|to (?:an?y?|the|each|all) (?:target|creature)|[\w ]+'s choice)([a-z][^,;)—]*)/i;
const later = /^,? (?:at the (?:start|beginning|end)|for (?:every|each)|per|each|every)\b/i;
const joint = /(?:(?:,? |[—;] ?)(plus|and|\+|or)|,) (?:takes? )?(?:an? )?(?:extra |additional )?$/i;

/** The damage terms that open the text and follow one another, each with its circumstance. */
function chainOf(text: string): Term[] {
  const matches = [...text.matchAll(new RegExp(damageTerm, 'gi'))];
  const terms: Term[] = [];
  let instead = false;
  if (matches[0]?.index !== 0) return terms;
  for (const [index, match] of matches.entries()) {
    const formula = diceOf(match[1] ?? '');
    const next = matches[index + 1];
    const gap = text.slice(match.index + match[0].length, next?.index);
    if (!formula || later.test(gap)) break;
    const link = next ? joint.exec(gap) : null;
    const after = link ? gap.slice(0, link.index) : gap;
    const when = circumstance.exec(after);
    const [first = null, ...otherTypes] = (match[2]?.toLowerCase().match(new RegExp(type, 'g')) ??
      []) as DamageType[];
    terms.push({
      part: { dice: formula, type: first },
      otherTypes,
      instead,
      when: when?.[1]?.replace(/\.$/, '').trim() ?? '',
    });
    if (!link || /\w/.test(after.slice(when?.[0].length ?? 0))) break;
    // After a bare comma, only a term with a circumstance of its own is another way.
    const own = circumstance.test(text.slice((next?.index ?? 0) + (next?.[0].length ?? 0)));
    instead = link[1] ? link[1].toLowerCase() === 'or' : own;
  }
  return terms;
}

/** Another way of dealing it replaces the parts of its own types, or else the part before it. */
function replaced(usual: DamageDice[], others: DamageDice[], before?: DamageDice): DamageDice[] {
  const kept = usual.filter((part) => !others.some(({ type }) => type === part.type));
  return [...others, ...(kept.length < usual.length ? kept : kept.filter((p) => p !== before))];
}

/** Reads "7 (1d8+3) slashing damage, or 8 (1d10+3) … if …, plus …". The usual damage is first. */
export function readDamage(text: string): DamageChoice[] {
  const terms = chainOf(text);
  const usual: DamageDice[] = [];
  const others: (DamageChoice & { extra: boolean; before: DamageDice | undefined })[] = [];
  let open: DamageChoice | undefined;

  for (const [index, { part, instead, when }] of terms.entries()) {
    if (instead) {
      others.push({ when, damage: [part], extra: false, before: usual.at(-1) });
      open = when ? undefined : others.at(-1);
    } else if (open) {
      open.damage.push(part);
      open.when = when;
      if (when) open = undefined;
    } else if (
      when &&
      (index > 0 || (/^(if|when|against|unless)/i.test(when) && !terms[1]?.instead))
    ) {
      others.push({ when, damage: [part], extra: true, before: undefined });
    } else usual.push(part);
  }

  // When every way has its circumstance, the first is the usual one.
  if (!usual.length && others.length > 1) usual.push(...(others.shift()?.damage ?? []));

  return [
    { when: '', damage: usual },
    ...others.map(({ when, damage, extra, before }) => ({
      when: when || damage.map((part) => `${part.dice} ${part.type ?? ''}`.trim()).join(' + '),
      damage: extra ? [...usual, ...damage] : replaced(usual, damage, before),
    })),
    ...terms
      .filter(({ part }) => usual.includes(part))
      .flatMap(({ part, otherTypes }) =>
        otherTypes.map((type) => ({
          when: type,
          damage: usual.map((each) => (each === part ? { ...part, type } : each)),
        })),
      ),
  ];
}

/** The usual damage of the first terms anywhere in the text. */
export const firstDamage = (text: string): DamageDice[] =>
  readDamage(text.slice(Math.max(0, damageAt(text))))[0]?.damage ?? [];
