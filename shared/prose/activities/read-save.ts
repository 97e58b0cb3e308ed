import { averageOf } from '../../dice';
import type { DamageDice, Save } from '../../schema/activity';
import { damageAt, firstDamage, readDamage } from './read-damage';
import { onlyEnds, readDrain, readEffects } from './read-effects';
import { abilityOf, anyAbility, pattern } from './wording';

const first = `(?<first>${anyAbility})`;
const wordings = [
  pattern`\b${first} (?:saving throw|save)s?[:,]? (?:\(|against (?:a )?|with a )?DC (?<dc>\d{1,2})\b(?! plus| ?\+)\)?`,
  pattern`\bDC (?<dc>\d{1,2}) ${first}(?: or (?:DC \d+ )?(?<second>${anyAbility}))?(?: (?:saving(?: throws?)?|saves?|throw)\b|(?= or | half| negates|\)|, \d))`,
  pattern`\b${first} DC (?<dc>\d{1,2})\b(?: saving throw| save|(?= half| or |,))`,
  pattern`\b${first} (?<dc>\d{1,2}) save\b`,
];
const demandIn = (text: string) => wordings.map((words) => words.exec(text)).find(Boolean);

/** A swallower's save to keep its meal down is its own, and a disease's comes long after the hit. */
const notNow =
  /^if the [\w' -]+ takes \d+ (?:or more )?damage|\bsame damage\b|\bregurgitat|\bdisgorg|\bcan,? with a successful|^(?:whenever|each time|at the end of each) [^,]*long rest/i;
const failureOpening =
  /^(?:on an? (?:fail(?:ure|ed sav\w+(?: throw)?)|unsuccessful sav\w+),?|(?:first |1st )?failure(?::| deals)|if (?:it|they|(?:the|an?) (?:target|creature|save|saving throw)) fails?(?: (?:the|this|its) sav\w+(?: throw)?)?,|(?:otherwise, )?(?:an?|each|any|those|creatures|targets)(?: creature| target)? (?:that|who) fails?(?: (?:the|this|its|their)(?: sav\w+(?: throw)?))?(?! (?:\w+ ){0,3}by \d)) /i;
const onFailure = / on a fail(?:ure|ed sav)| if (?:it|they) fails?\b/i;
const success =
  /^(?:on a success|success:|if [\w' ]{1,40} (?:succeeds|is successful|saves)|(?:an?|those|creatures)(?: creature| target)? (?:that|who) (?:succeeds?|saves?|makes?)\b)/i;
const halves =
  /\bhalf (?:as much|(?:of )?(?:the |that |this )?(?:\w+ )?damage|(?:on|with|if)\b|that\b)|\b(?:for|by|to|in) half\b(?! (?:its|of its))|\bhalves\b|damage(?: is| are|,) halved|\bsucce[^.]{0,30} (?:takes?|suffers?|deals?) (?:only )?half\b(?! (?:its|of its))|\bas much (?:damage )?on a success|(?:save|throw|DC \d+(?: \w+)?),? half\b/i;
const avoids =
  /\bunless (?:it|they|the \w+) (?:succeed|make)|\b(?:negates?|to avoid|avoids)\b|\bor (?:no damage|none)\b|\b(?:who|that) fails? an? DC/i;
/** "… and is blinded; a successful save prevents the blindness." */
const spares =
  /^ (?:[\w ]{1,60} and )?(?:prevents|negates the \w+ condition|(?:is|are) not|isn't|aren't)\b/i;

/** Whether the text gives a success dice of its own, which come to half of a failure's. */
function halvedInFigures(text: string, damage: DamageDice[]): boolean {
  const [, lesser = ''] =
    /\bor (\d[^,.]*?) (?:on|with) a success/i.exec(text) ??
    /\bon a success[^.]* takes? (\d[^.]*)/i.exec(text) ??
    [];
  const total = (parts: DamageDice[]) => parts.reduce((sum, { dice }) => sum + averageOf(dice), 0);
  return !!lesser && Math.abs(total(firstDamage(lesser)) * 2 - total(damage)) <= 2;
}

/** The sentences about a target that fails, the first being what befalls it at once. */
function failureOf(rest: string, following: string[]): string[] {
  const inline =
    /^(?: \([^)]*\))?(?:[\w' ]{0,60}?,? (?:or|taking) |,? (?=is |are |takes? )| and (?=takes? \d[^.]* on a fail)|(?: for half)?[,:] (?=\d)|,? (?=(?:becoming|falling|being|gaining|losing|suffering|dropping) )|[^.]{0,160}?[;,] (?:but )?(?:if it fails|on a fail\w*(?: save)?),? )(?!half)(.*)/i.exec(
      rest,
    )?.[1];
  const labelled = following.some((text) => /^(?:first |1st )?failure:/i.test(text));
  const opens = (text: string) => failureOpening.test(text) || onFailure.test(text);
  // What follows a repeated save is not the first failure.
  const repeats = following.findIndex((text) => /\brepeat/i.test(text) && !opens(text));
  const at =
    inline && !labelled
      ? -1
      : following.slice(0, repeats < 0 || labelled ? undefined : repeats).findIndex(opens);
  const all = at < 0 ? [inline ?? '', ...following] : following.slice(at);
  const end = all.findIndex(
    (text, index) =>
      index > 0 &&
      (/^(?:success:|failure or success)/i.test(text) ||
        (demandIn(text) && !/repeat|another/i.test(text))),
  );
  const [opening = '', ...others] = all
    .slice(0, end < 0 ? undefined : end)
    .filter((text, index) => !index || !success.test(text));
  const head = opening.replace(failureOpening, '');
  // A bad failure that is told first belongs after the plain one.
  const worse = following.slice(0, Math.max(0, at)).filter((text) => /by \d+ or more/i.test(text));
  // What befalls only the nearly dead is left to the DM.
  if (/^if .* hit points or fewer/i.test(head) && /^(?:it )?otherwise\b/i.test(others[0] ?? ''))
    return others;
  const told = others.findIndex((text) => /^on a fail/i.test(text));
  const repeated = all.some((text) => /\brepeat/i.test(text));
  return [
    head,
    ...worse,
    ...others.map((text, index) =>
      repeated && index === told ? text : text.replace(failureOpening, 'It '),
    ),
  ];
}

/** The damage that a sentence deals at once and for sure, the usual first. */
function damageOf(sentence: string) {
  const start = damageAt(sentence);
  const unsure =
    /\b(?:if|while|until|whenever|each time|at the (?:start|end)|by|for|rolls?|subtracts|regains?|loses?)\b/i;
  const before =
    sentence
      .slice(0, start)
      .split(/,? and (?=(?:it |the \w+ )?takes? )|, (?=taking )/)
      .at(-1) ?? '';
  const certain =
    start >= 0 && !unsure.test(before.replace(/\bfor (?:\d+|one) \w+|\bby (?:the|an?|it)\b/g, ''));
  return certain ? readDamage(sentence.slice(start)).filter(({ damage }) => damage.length) : [];
}

export interface ReadSave {
  save: Save;
  /** "Per puppet", when the damage is for each of something. */
  each: string;
  /** The save is against an effect that was told before it. */
  spared: boolean;
  /** The same save in other circumstances, or with the other ability that a target may choose. */
  others: { when: string; save: Save }[];
  /** What the text says before it demands the save, less any damage that the save is against. */
  before: string[];
  /** Damage that was told before the save and is the save's: "3d6 poison, or half with a save". */
  taken: DamageDice[];
  /** The sentences from the next save on. */
  after: string[];
}

/** The first saving throw that the sentences force on a target. */
export function readSave(sentences: string[], feature: string): ReadSave | null {
  const at = sentences.findIndex((text) => demandIn(text));
  const sentence = sentences[at] ?? '';
  const match = demandIn(sentence);
  if (!match?.groups || notNow.test(sentence) || Number(match.groups.dc) < 1) return null;
  if (onlyEnds.test(sentence)) return null;
  if (match.index === 0 && notNow.test(sentences[at - 1] ?? '')) return null;

  const lead = sentence.slice(0, match.index);
  const rest = sentence.slice(match.index + match[0].length);
  const dc = Number(match.groups.dc);
  const following = sentences
    .slice(at + 1)
    .map((text) =>
      text.replace(/result is (\d+) or lower/, (_, most) => `fails by ${dc - most} or more`),
    );
  const before = [...sentences.slice(0, at), lead].filter(Boolean);
  const failure = failureOf(rest, following);
  const nextSave = following.findIndex(
    (text) => demandIn(text) && !success.test(text) && !notNow.test(text),
  );
  const own = following.slice(0, nextSave < 0 ? undefined : nextSave);
  const outcomes = [sentence, ...own].join(' ');

  let ways = damageOf(failure[0] ?? '');
  const halved =
    halves.test(outcomes) || halvedInFigures(outcomes, ways[0]?.damage ?? firstDamage(lead));
  // "… is knocked prone. It also takes 2d6 damage."
  if (
    !ways.length &&
    /^(?:it|the \w+|an? \w+) (?:also )?takes/i.test(failure[1] ?? '') &&
    !/turn/.test(failure[1] ?? '')
  )
    ways = damageOf(failure[1] ?? '');
  let taken: DamageDice[] = [];
  let each = '';
  const excused = avoids.test(sentence);
  if (!ways.length && (halved || excused)) {
    const told =
      before.findLast((text) => damageAt(text) >= 0) ??
      (halved ? own.find((text) => damageAt(text) >= 0) : '') ??
      '';
    if (halved || told === lead) {
      const dealt =
        told
          .split(/,? and (?:the \w+|it)(?: and [^,.]{1,60}?)? takes? /)
          .at(-1)
          ?.replace(/(?<=damage) per /, ' for one ') ?? '';
      ways = readDamage(dealt.slice(Math.max(0, damageAt(dealt)))).filter(
        ({ damage }) => damage.length,
      );
      each = /damage (per \w+)/.exec(told)?.[1] ?? '';
      if (before.includes(told)) taken = ways[0]?.damage ?? [];
    }
  }
  // "… takes 2d6 damage and is blinded unless it succeeds on a save."
  const spared = spares.test(rest) && before.findLast((text) => damageAt(text) >= 0);
  if (spared) failure[0] = spared;
  else if (!failure[0] && (excused || taken.length))
    failure[0] = lead.replace(/\b(?:unless|or half)\b.*/i, '');

  // A success that has its own dice is no other way to fail.
  const [usual, ...choices] = ways.filter(({ when }) => !/^(?:on|with) a success/i.test(when));
  const damage = usual?.damage ?? [];
  const drain = readDrain(failure);
  const effects = readEffects(failure, { feature, needed: !damage.length && !drain });
  if (!damage.length && !drain && !effects.length) effects.push({ name: feature });
  const save: Save = {
    ability: abilityOf(match.groups.first),
    dc,
    damage,
    onSuccess: damage.length && halved ? 'half' : 'none',
    ...(effects.length > 0 && { effects }),
    ...(drain && { drain }),
  };

  const { second } = match.groups;
  const others = choices.map(({ when, damage }) => ({ when, save: { ...save, damage } }));
  if (second)
    others.push({ when: `${second} save`, save: { ...save, ability: abilityOf(second) } });
  return {
    save,
    each,
    spared: !!spared,
    others,
    before,
    taken,
    after: nextSave < 0 ? [] : following.slice(nextSave),
  };
}
