import { abilities, abilityNames, conditionNames } from '../../vocabulary';
import type { Ability, ConditionName } from '../../vocabulary';
import type { Effect, Save } from '../../schema/activity';
import { damageTerm, readDamage } from './read-damage';

const ability = `(?:${[...Object.values(abilityNames), ...abilities].join('|')})`;
const wording2014 = new RegExp(
  String.raw`\bDC (?<dc>\d{1,2}) (?<first>${ability})(?: or (?<second>${ability}))? (?:saving throw|save)\b`,
  'i',
);
const wording2024 = new RegExp(
  String.raw`\b(?<first>${ability}) (?:saving throw|save):? \(?DC (?<dc>\d{1,2})\b(?! plus| ?\+)`,
  'i',
);
const condition = new RegExp(
  String.raw`(?:^|\b(?:be|becomes?|is|are|falls?|knocked|ha(?:s|ve) the) )(?:magically |also )?(${conditionNames.join('|')})\b(.*)`,
  'i',
);

/** A swallower's save to keep its meal down is its own, not a target's. */
const ownSave =
  /^if the [\w -]+ takes \d+ damage|\b(?:with a successful|can make an?|same damage)\b/i;
const failureOpening =
  /^(?:on a fail(?:ure|ed sav\w+(?: throw)?),|(?:first |1st )?failure:|otherwise, a creature that fails the save|if (?:it|the target|the creature) fails(?: the sav\w+(?: throw)?)?,) /i;
const roundsIn = { round: 1, minute: 10, hour: 600, day: 14_400 };

/** What befalls a target that fails: the rest of the sentence, or the first one about failing. */
function failureOf(rest: string, following: string[]): string {
  if (/\b(?:or|taking)\b|^ (?:is|takes)\b|^[,:] \d/i.test(rest)) return rest;
  const at = following.findIndex(
    (text) => failureOpening.test(text) || / on a fail(?:ure|ed save)/i.test(text),
  );
  if (at < 0) return '';
  const failure = following[at]?.replace(failureOpening, '') ?? '';
  const next = following[at + 1] ?? '';
  // What befalls only the nearly dead is left to the DM.
  if (/^if .* hit points or fewer/i.test(failure) && /^(?:it )?otherwise\b/i.test(next))
    return next;
  return /^the target has the \w+ condition/i.test(next) ? `${failure} ${next}` : failure;
}

function conditionOf(failure: string, following: string): Effect | undefined {
  const match = condition.exec(failure.split(/;|\bif\b/i)[0] ?? '');
  if (!match) return undefined;
  const name = match[1]?.toLowerCase() as ConditionName;
  if (name === 'prone') return { name };
  const span =
    /\bfor (\d+|one|an?) (round|minute|hour|day)/i.exec(match[2] ?? '') ??
    /after (\d+) (minute), it succeeds/i.exec(following);
  const turn = /until the (start|end) of (.*?) (?:next )?turn/i.exec(match[2] ?? '');
  const unit = span?.[2]?.toLowerCase() as keyof typeof roundsIn;
  const repeats =
    /repeats? the sav\w+(?: throw)? (?:(?:at the end of|on) each of its turns|at the end of its next turn)/i;
  return {
    name,
    ...(span && { rounds: (Number(span[1]) || 1) * roundsIn[unit] }),
    ...(turn && {
      rounds: 1,
      until: {
        edge: turn[1] === 'start' ? 'start' : 'end',
        of: /^(?:its|their|th\w+ (?:target|creature)'s)$/i.test(turn[2] ?? '')
          ? 'target'
          : 'source',
      },
    }),
    ...(repeats.test(`${failure} ${following}`) && { repeats: true }),
  };
}

export interface ReadSave {
  save: Save;
  /** The same save in other circumstances, or with the other ability that a target may choose. */
  others: { when: string; save: Save }[];
  /** The "if the target is …" that decides whether a hit forces it. */
  gate: string;
}

/** The first saving throw that the sentences force on a target. */
export function readSave(sentences: string[]): ReadSave | null {
  const find = (text: string) => wording2024.exec(text) ?? wording2014.exec(text);
  const at = sentences.findIndex((text) => find(text));
  const sentence = sentences[at] ?? '';
  const match = find(sentence);
  if (!match?.groups || ownSave.test(sentence) || Number(match.groups.dc) < 1) return null;

  const following = sentences.slice(at + 1);
  const rest = sentence.slice(match.index + match[0].length);
  // After a 2024 save, the sentence only says who makes it.
  const failure = failureOf(
    following.some((text) => /^(first |1st )?failure:/i.test(text)) ? '' : rest,
    following,
  );
  const start = failure.search(new RegExp(damageTerm, 'i'));
  const certain =
    start >= 0 &&
    !/\b(?:if|while|until|at the (?:start|end))\b/i.test(
      failure.slice(0, start).replace(/^.*? or (?=take)/, ''),
    );
  const [usual, ...choices] = certain ? readDamage(failure.slice(start)) : [];
  const damage = usual?.damage ?? [];
  const worse = following.findIndex((text) =>
    /^(?:(?:second|2nd) failure|failure by)\b/i.test(text),
  );
  const given = conditionOf(failure, following.slice(0, worse < 0 ? undefined : worse).join(' '));
  const halves = /\bhalf (?:as much|(?:the |that )?(?:\w+ )?damage|on a success)/i;
  const abilityOf = (name = '') => name.slice(0, 3).toLowerCase() as Ability;
  const save: Save = {
    ability: abilityOf(match.groups.first),
    dc: Number(match.groups.dc),
    damage,
    onSuccess: damage.length && halves.test([rest, ...following].join(' ')) ? 'half' : 'none',
    ...(given && { effects: [given] }),
  };

  const { second } = match.groups;
  const lead =
    wording2024.test(sentence) && match.index === 0
      ? sentences[at - 1]
      : sentence.slice(0, match.index);
  // A disease's save comes long after the hit.
  if (/^whenever .* finishes a (?:short|long) rest/i.test(lead ?? '')) return null;
  return {
    save,
    others: [
      ...choices.map(({ when, damage }) => ({ when, save: { ...save, damage } })),
      ...(second
        ? [{ when: `${second} save`, save: { ...save, ability: abilityOf(second) } }]
        : []),
    ],
    gate: /(?:^|, and )(if [^,]*),/i.exec(lead ?? '')?.[1] ?? '',
  };
}
