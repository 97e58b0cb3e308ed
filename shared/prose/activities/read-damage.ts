import { formulaFault } from '../../dice';
import { damageTypes } from '../../vocabulary';
import type { DamageType } from '../../vocabulary';
import type { DamageDice } from '../../schema/activity';

const dice = String.raw`\d*d\d+(?: ?[+-] ?(?:\d*d\d+|\d+))*`;
const type = `(?:${damageTypes.join('|')})`;

/** `7 (2d6)`, `2d6` or `7`. */
export const amount = String.raw`(?<![\w+-])(?:(?:\d+ ?)?\((?:${dice}|\d+)\)|${dice}|\d+)`;
export const damageTerm = String.raw`(${amount})(?: (?:points of )?(?:magical )?(${type}(?:,? (?:or )?${type})*)(?: damage)?| damage)\b`;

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
  /^(?: \(?|, (?=if|when|unless|against)|—)(?!and\b|or\b|on a (?:hit|fail)|half\b|of (?:the|a|that) (?:\w+ )?type|to (?:an?y?|the|each|all) (?:target|creature)|[\w ]+'s choice)([a-z][^,;)—]*)/i;
const later = /^,? (?:at the (?:start|end)|for (?:every|each)|per|each|every)\b/i;
const joint = /(?:(?:,? |[—;] ?)(plus|and|\+|or)|,) (?:an? )?(?:extra |additional )?$/i;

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
    instead = !/plus|and|\+/i.test(link[1] ?? '');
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
