// A Multiattack, or any other text that only says which features are used.
import { averageOf } from '../../dice';
import type { Activity, Part } from '../../schema/activity';
import type { Feature } from '../../schema/stat-block';
import { within } from '../../within';
import { bareName, markFeatures } from './feature-names';
import { diceOf } from './read-damage';
import { anyNumber, labelOf, numberOf, pattern, plainWording, sentencesOf } from './wording';
import { conditionsAsked } from './read-attack';

export interface Repertoire {
  /** The features that a text may name. */
  features: Feature[];
  attackOf: (feature: Feature) => Activity['attack'];
  /** A Multiattack is sure to name features, so a loose likeness of a name is enough. */
  multiattack: boolean;
}

interface Way {
  when: string;
  parts: Part[];
}

const mostWays = 12;
const verb =
  /\b(?:can|may|makes?|uses?|attacks? (?=with|once|twice|\w+ times)|takes?|casts?|throws?|hurls?|fires|\w+s (?=once|twice))\b/i;
const counted = pattern`(?<![#\w])(\d{1,2}d\d{1,2}(?: ?\+ ?\d)?|once|twice|thrice|both|${anyNumber})\b(?![ -](?:feet|foot|ft|hand))`;
const replacing =
  /\b(?:replace[sd]?|in (?:the )?place of|instead of|substitutes?|forgo|in lieu of)\b/i;

function countOf(text: string): Pick<Part, 'count' | 'dice'> | undefined {
  const word = counted
    .exec(text.replace(/«.*|\bagainst (?:\w+ ){1,3}(?:targets?|creatures?)/g, ''))?.[1]
    ?.toLowerCase();
  if (!word) return /\ban? (?:#|\w+ attack|attack)/i.test(text) ? { count: 1 } : undefined;
  const dice = /\dd/.test(word) && diceOf(word);
  if (dice) return { count: within(averageOf(dice), 1, 99), dice };
  return { count: within({ twice: 2, both: 2, thrice: 3 }[word] ?? numberOf(word), 1, 99) };
}

const namesIn = (text: string, { features }: Repertoire) =>
  [...text.matchAll(/#(\d+)/g)].flatMap(([, index]) => features[Number(index)]?.name ?? []);

/** The attacks that "two melee attacks" may be. */
function attacksFor(text: string, { features, attackOf }: Repertoire): string[] {
  const reach = /melee or ranged/i.test(text)
    ? undefined
    : /melee|ranged/i.exec(text)?.[0].toLowerCase();
  const all = features.filter((feature) => feature.section === 'action' && attackOf(feature));
  const fitting = all.filter(
    (f) => !f.limit && (!reach || [reach, 'either'].includes(attackOf(f)?.reach ?? '')),
  );
  const weapons = fitting.filter(({ name }) => !/cantrip|level/i.test(name));
  return (weapons.length ? weapons : fitting).map(({ name }) => name);
}

const anyOf = ([name = '', ...or]: string[], count: Pick<Part, 'count' | 'dice'>): Part => ({
  name,
  ...count,
  ...(or.length > 0 && { or }),
});

function spellIn(text: string): Pick<Part, 'spell' | 'level'> {
  const [, spell, level] = /«(.+?)([1-9])?»/.exec(text) ?? [];
  return {
    ...(spell && { spell: spell.replaceAll('_', ' ') }),
    ...(level && { level: Number(level) }),
  };
}

/** The alternatives of one sentence, each a list of parts. */
function readParts(sentence: string, known: Repertoire): Part[][] {
  const [, main = sentence, none, onlyOne] =
    /^(.*?),? (?:but )?(?:only |no more than )?(?:one|(none|neither)) of (?:which|them|these)(.*)/i.exec(
      sentence,
    ) ?? [];
  const pieces = main
    .replace(/\([^)]*\)|melee or ranged /g, '')
    .split(/((?:[,:;—]|--| - |\b(?:and|or|then|plus)\b)(?:[ ,]|\b(?:and|or|then)\b)*)/i);
  const chunks = pieces.flatMap((text, at) =>
    at % 2
      ? []
      : { text, link: pieces[at - 1] ?? '', names: namesIn(text, known), count: countOf(text) },
  );
  const ways: Part[][] = [[]];
  /** Those that name an attack which the stat block lacks. */
  const unknown = new Set<Part[] | undefined>();
  let open: Pick<Part, 'count' | 'dice'> | undefined;

  for (const [at, { text, link, names, count }] of chunks.entries()) {
    const acts = verb.test(text);
    const current = ways.at(-1) ?? [];
    // A comma means whatever word ends its list.
    const listed = chunks.slice(at).find((chunk) => chunk.link.trim() !== ',')?.link ?? '';
    const or = /\bor\b/i.test(
      count && !acts && current.length === 1 && /^, or/.test(listed) ? listed : link,
    );
    if (/\bcommands?\b|\bdirects?\b/.test(text)) continue;
    if (/\bone of each\b/.test(text)) {
      ways.push(ways.flat().map(({ name }) => ({ name, count: 1 })));
      continue;
    }
    const last = current.at(-1);
    const another = or && (!!last || unknown.has(current));
    const next = chunks[at + 1];
    const casting =
      /\bcasts? (?:an?|one) (?:spell|cantrip)/i.test(text) &&
      known.features.find(({ name }) => /spellcasting/i.test(name));
    let found = casting ? [casting.name] : names.slice(0, 1);

    if (!found.length) {
      if (
        !count ||
        !/\battacks?\b|\bwith (?:its|his|her|their) /i.test(text) ||
        /\b(?:against|if|same|each|different)\b/i.test(text.split(/attacks?/)[0] ?? '')
      )
        continue;
      // "Three attacks:" only announces the parts that follow.
      if (
        next &&
        !/\b(?:or|and|then)\b/i.test(next.link) &&
        (next.names.length || next.count) &&
        !/different/.test(next.text)
      ) {
        if (another) ways.push([]);
        open = next.count ? undefined : count;
        continue;
      }
      found = attacksFor(text, known);
      const plain =
        pattern`attacks (?:once|twice|\w+ times) ?\.?$|(?:${anyNumber}|an?|\d) (?:(?:melee|ranged|weapon|spell|or|more|other|additional) )*attacks?(?! with (?:its|his|her|their) (?!weapon))`.test(
          text,
        );
      if (
        !found.length ||
        (!plain && (found.length > 1 || current.length > 0 || ways.length > 1))
      ) {
        if (another) ways.push([]);
        unknown.add(ways.at(-1));
        continue;
      }
    } else if (last && !count && !acts && !open) {
      if (/\bor\b/i.test(listed) || /any combination/i.test(sentence)) {
        last.or = [...(last.or ?? []), ...found];
        continue;
      }
      // "Two attacks with its bite and claw" is one of each.
      if (
        last.count > 1 &&
        /attacks,? (?:with|using)/.test(main) &&
        !/\b(?:one|twice)\b/.test(main)
      )
        last.count--;
    }

    const asides = [chunks[at - 1], /and/.test(next?.link ?? '') ? undefined : next];
    const aside = asides.map((chunk) => (chunk?.names.length === 0 ? chunk.text : '')).join('');
    const part: Part = {
      ...anyOf(found, count ?? open ?? { count: 1 }),
      ...spellIn(text),
      ...(/\b(?:can|may) (?:also )?use\b|if (?:it can|available|able|it is available)/i.test(
        text + aside,
      ) &&
        !or && { optional: true }),
    };
    open = undefined;
    // In "one bite and one claw or one tail", the choice is only of the last part.
    if (
      last &&
      or &&
      !acts &&
      !link.includes(',') &&
      current.length > 1 &&
      part.count === last.count &&
      !next?.names.length
    )
      last.or = [...(last.or ?? []), ...found];
    else if (another) ways.push([part]);
    else current.push(part);
  }

  const [rare] = namesIn(onlyOne ?? '', known);
  return ways
    .filter((parts) => parts.length > 0 && !unknown.has(parts))
    .map((parts) =>
      parts.flatMap((part) => {
        const all = [part.name, ...(part.or ?? [])];
        if (/different weapon/i.test(sentence) && all.length >= part.count)
          return all
            .slice(0, part.count)
            .map((name) => anyOf([name, ...all.slice(part.count)], { count: 1 }));
        const others = all.filter((name) => name !== rare);
        if (none && others.length) return anyOf(others, { count: part.count });
        return rare && others.length && part.count > 1
          ? [anyOf(others, { count: part.count - 1 }), anyOf([rare, ...others], { count: 1 })]
          : part;
      }),
    );
}

/** The further ways that "It can use X in place of one Y" makes of those so far. */
function readReplacement(sentence: string, ways: Way[], known: Repertoire): Way[] {
  const [, before = '', after = ''] =
    /^(.*?)\b(?:in (?:the )?place of|instead of|in lieu of)(.*)/i.exec(sentence) ?? [];
  const [old = '', fresh = ''] = /\b(?:replace[sd]?|forgo)\b/i.test(sentence)
    ? (/^(.*?\b(?:replace[sd]?|forgo)\b.*?)\b(?:with|by|to)\b(?! its #\d+ with)(.*)/i
        .exec(sentence)
        ?.slice(1) ?? [])
    : /substitute/i.test(sentence)
      ? (/substitutes?(.*)\bfor\b(.*)/i.exec(sentence)?.slice(1).reverse() ?? [])
      : /#|«/.test(before)
        ? [after, before]
        : (/^(.*?)(?:,| (?=it can|the \w+ can))(.*)/.exec(after)?.slice(1) ?? []);
  const outgoing = namesIn(old, known);
  const every = /\b(?:any|each|all)\b/i.test(old) && !/\bone\b/.test(old);
  const count = countOf(old.split(/\bif\b/)[0] ?? '')?.count ?? 1;
  const incoming = fresh.split(/,|\bor\b/).flatMap((text) => {
    return namesIn(text, known)
      .slice(0, 1)
      .map((name): Part => ({ name, count: countOf(text)?.count ?? 1, ...spellIn(text) }));
  });

  return ways.flatMap(({ parts }) => {
    const rolled = parts.filter(({ name }) =>
      known.features.some((f) => f.name === name && known.attackOf(f)),
    );
    const attacks =
      rolled.length && !outgoing.length ? rolled : parts.filter((part) => !part.optional);
    const fitting = outgoing.length
      ? attacks.filter(({ name }) => outgoing.includes(name))
      : attacks;
    if (every) {
      for (const part of fitting)
        part.or = [...(part.or ?? []), ...incoming.map(({ name }) => name)];
      return [];
    }
    return incoming.flatMap((part) =>
      fitting
        .filter((gone) => gone.name !== part.name)
        .map((gone) => ({
          when: `${part.spell ?? bareName(part.name)} for ${bareName(gone.name)}`,
          parts: parts.flatMap((each) =>
            each !== gone
              ? each
              : each.count > count
                ? [{ ...each, count: each.count - count }, part]
                : part,
          ),
        })),
    );
  });
}

/** One way for each number of heads, the creature's own number first. */
function perHead(sentence: string, known: Repertoire): Way[] {
  const [name] = namesIn(sentence, known);
  const told = known.features
    .map(({ text }) => pattern`\b(?:has|with) (${anyNumber}) heads`.exec(text)?.[1])
    .find(Boolean);
  if (!name || !told) return [];
  const heads = within(numberOf(told), 1, 99);
  const others = Array.from({ length: mostWays - 2 }, (_, at) => at + 1).filter((n) => n !== heads);
  return [heads, ...others].map((count) => ({
    when: count === 1 ? '1 head' : `${count} heads`,
    parts: [{ name, count }],
  }));
}

/** The sentence from its verb on, with features and spells marked, and the circumstance before it. */
function prepare(sentence: string, known: Repertoire) {
  const [, when = '', body = sentence] =
    /^((?:if|while|when|in (?!place|addition|lieu)|as long as)\b[^,]*), (.*)/i.exec(sentence) ?? [];
  const start =
    replacing.test(body.split(verb)[0] ?? '') || /^(?:one|any|each) /i.test(body)
      ? 0
      : body.search(verb);
  const spelled = body
    .slice(Math.max(0, start))
    .replace(
      /(?:uses? (?:of )?)?(?:Spellcasting to )?casts? ((?:[A-Z][\w'/]+(?: (?:of |and )?(?=[A-Z]))?){1,6})(?: \(level (\d)[^)]*\))?/g,
      (_, spell: string, level = '') =>
        `use Spellcasting «${spell.trim().replaceAll(' ', '_')}${level}»`,
    );
  const pieces = spelled.split(/(«.*?»)/);
  const text = pieces
    .map((piece, at) => (at % 2 ? piece : markFeatures(piece, known.features, known.multiattack)))
    .join('');
  return { when, subject: body.slice(0, Math.max(0, start)), text };
}

/** A bite that needs a held target is the choice, and the attack that needs nothing is the default. */
function usualFirst(part: Part, { features }: Repertoire): Part {
  const [other, ...rest] = part.or ?? [];
  const text = features.find(({ name }) => name === part.name)?.text ?? '';
  return other && conditionsAsked(text).length
    ? { ...part, name: other, or: [part.name, ...rest] }
    : part;
}

export function readSequence(text: string, known: Repertoire): Activity[] {
  let ways: Way[] = [];
  for (const sentence of sentencesOf(
    plainWording(text).replace(/; (?=in |if |while )/g, '. '),
  ).slice(0, 6)) {
    const { when, subject, text } = prepare(sentence, known);
    if (
      /\bcan(?:'|no)?t\b/i.test(text.slice(0, 8)) ||
      (ways.length && /\bsav(?:e|ing)\b/.test(sentence))
    )
      continue;
    const own =
      /^(?:the|it|he|she|they)\b(?: [\w'-]+){0,3}(?: (?:moves|flies|teleports)\b.* (?:and|then))? $/i.test(
        subject,
      ) &&
      !/\b(?:creatures?|target|ally|attacker|until)\b/i.test(subject) &&
      /^(?:can )?(?:makes?|uses?|attacks?) /.test(text);
    if (!known.multiattack && !ways.length && !own) return [];
    if (/as many|for each (?:of its )?heads?|per head/i.test(text) && !ways.length) {
      ways = perHead(text, known);
      continue;
    }

    const [, plain = text, swap = ''] = ways.length
      ? []
      : (/^(.*?attacks?\b.*?)(?:,| and| but) (.*\b(?:replace|in place of).*)/i.exec(text) ?? []);
    if (ways.length && replacing.test(text)) {
      ways.push(...readReplacement(text, ways, known));
      continue;
    }
    if (ways.length && !known.multiattack) continue;
    if (ways.length && !/#/.test(text) && !/^(?:makes?|can make) /.test(text)) continue;
    const read = readParts(plain, known);
    const [first] = read;
    // A Multiattack with a part missing would be quietly wrong.
    if (
      !first &&
      /\b(?:makes|attacks)\b/.test(plain) &&
      !when &&
      ways.every(({ parts }) => parts.every((part) => part.optional))
    )
      return [];
    if (!first) continue;

    const other =
      /^(?:or|alternatively|otherwise)\b/i.test(sentence) ||
      /\binstead\b/i.test(text) ||
      /^in .*form/i.test(when) ||
      (!!when && !/\b(?:also|hits?|then|additional|uses?)\b/i.test(sentence));
    const [usual] = ways;
    if (!usual || other) ways.push(...read.map((parts) => ({ when, parts })));
    else if (/^if (?:that|the|this) attack hits/i.test(when))
      usual.parts.push(...first.map((part) => ({ ...part, afterHit: true as const })));
    else if (when && !/\b(?:available|able|can)\b/i.test(when)) {
      const more = { when, parts: [...usual.parts, ...first] };
      // What it wields is up to the creature, so the fuller way is the usual one.
      if (/drawn|wield/i.test(when)) ways.unshift(more);
      else ways.push(more);
    } else if (
      /\b(?:then|also|additional|in addition|and)\b/i.test(sentence) ||
      /^(?:can |may )?uses? #\d+[ .]/.test(text) ||
      usual.parts.every((part) => part.optional)
    )
      ways = ways.flatMap((way) =>
        read.map((parts) => ({
          when: '',
          parts: /\bbefore\b/.test(text) ? [...parts, ...way.parts] : [...way.parts, ...parts],
        })),
      );
    if (swap) ways.push(...readReplacement(swap, ways, known));
    ways = ways.slice(0, mostWays);
  }

  for (const way of ways) way.parts = way.parts.map((part) => usualFirst(part, known));
  const distinct = new Map(ways.toReversed().map((way) => [JSON.stringify(way.parts), way]));
  const kept = ways.filter((way) => distinct.get(JSON.stringify(way.parts)) === way);
  return kept.slice(0, mostWays).map(({ when, parts }, at) => ({
    label: at
      ? labelOf(when) || parts.map(({ name, count }) => `${count} ${bareName(name)}`).join(', ')
      : '',
    damage: [],
    // A way that was chosen for the sake of a part does not leave it out.
    sequence: parts.map(({ optional, ...part }, step) =>
      optional && parts.length > 1 && !(at && step) ? { ...part, optional } : part,
    ),
  }));
}
