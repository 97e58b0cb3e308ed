import type { Feature, StatBlock } from '../../schema/stat-block';
import { damageTypes } from '../../vocabulary';
import { capital } from '../../words';
import type { Activity } from '../../schema/activity';
import { amount, damageTerm, diceOf, readDamage } from './read-damage';
import { readSave } from './read-save';

/** Far longer than any real action, and short enough that no pattern can stall on it. */
const longestText = 8000;

/** A line break within a sentence, as text copied from a PDF has. */
const wrap = new RegExp(
  String.raw`(?<=(?:,|\b(?:an?|the|and|or|plus|of|DC|\d+-foot))) ?\n ?(?![-•]|\d+[.:] )|(?<![.:!?\n] ?) ?\n ?(?=[a-z(]|(?:${damageTypes.map(capital).join('|')}) damage)`,
  'g',
);

const tidy = (text: string) =>
  text
    .slice(0, longestText)
    .replace(/[*_]/g, '')
    .replace(/[−–]/g, '-')
    .replaceAll('’', "'")
    .replace(/[^\S\n]+/g, ' ')
    .replace(wrap, ' ')
    .replace(/\bft\.(?! (?:Hit|Failure))/g, 'ft');

const sentencesOf = (text: string) => text.trim().split(/(?<=\.)\s+|\s*\n\s*/);

const shortLabels: [RegExp, string][] = [
  [/two hands|two-handed/i, 'two-handed'],
  [/^at range/i, 'ranged'],
  [/half (?:of )?its hit points|swarm is bloodied/i, 'at half hit points'],
  [/had advantage/i, 'with advantage'],
];
const labelOf = (when: string) =>
  shortLabels.find(([pattern]) => pattern.test(when))?.[1] ?? when.replace(/^If/, 'if');

const attackOpening =
  /\b(melee or ranged|melee|ranged) (?:(weapon|spell) )?attack(?: roll)?[:.,]? ?([+-] ?\d{1,2})\b/i;
const bareAttack = /(?<![\w)])([+-]\d{1,2}) to hit\b(?! with)/i;

/** Gates that nearly every target passes. Behind any other, the save is a choice. */
const anyCreature = /^if the target is a creature$/i;
const mostCreatures =
  /^if the target (?:is(?: an?)? (?:\w+ or smaller(?: creature)?|humanoid|non-\w+ creature|creature (?:other than|(?:that|and) (?:isn't|doesn't)) .*)|isn't .*)$/i;

function readAttack(text: string): Activity[] | null {
  const full = attackOpening.exec(text);
  const opening = full ?? bareAttack.exec(text);
  if (!opening) return null;
  const kind = full?.[1]?.toLowerCase() ?? (/\brange/i.test(text) ? 'ranged' : 'melee');
  const attack: NonNullable<Activity['attack']> = {
    bonus: Number(opening.at(-1)?.replace(' ', '')),
    reach: kind === 'melee' || kind === 'ranged' ? kind : 'either',
    spell: full?.[2]?.toLowerCase() === 'spell',
  };

  const rest = text.slice(opening.index + opening[0].length);
  const hit = /\bHit: ?/i.exec(rest);
  const start = hit ? hit.index + hit[0].length : rest.search(new RegExp(damageTerm, 'i'));
  const aim = rest.slice(0, Math.max(0, start));
  const sentences = sentencesOf(rest.slice(Math.max(0, start)));
  const choices = readDamage(sentences[0]?.replace(/^the target takes /i, '') ?? '');
  const rider = readSave(sentences);
  const usually =
    rider && (!rider.gate || anyCreature.test(rider.gate) || mostCreatures.test(rider.gate));
  const twoReaches = choices.some(({ when }) => labelOf(when) === 'ranged');

  const ways = choices.map(({ when, damage }): Activity => {
    const label = labelOf(when);
    const bonus = [...aim.matchAll(/\(([+-]\d+) (?:to hit )?([^)]+)\)/g)].find(
      (m) => m[2] === when,
    );
    const melee = attack.reach === 'either' && (twoReaches || label === 'two-handed');
    return {
      label,
      attack: {
        ...attack,
        ...(bonus && { bonus: Number(bonus[1]) }),
        ...(melee && { reach: label === 'ranged' ? 'ranged' : 'melee' }),
      },
      damage,
      ...(usually && { save: rider.save }),
    };
  });

  const [usual] = ways;
  if (!usual) return ways;
  for (const sentence of sentences.slice(1)) {
    const [, when = '', dealt = ''] =
      /^(if [^,]*), (?:it|the \w+) (?:also )?(?:takes|deals) an (?:extra|additional) (.*)/i.exec(
        sentence,
      ) ?? [];
    const extra = readDamage(dealt)[0]?.damage ?? [];
    if (extra.length)
      ways.push({ ...usual, label: labelOf(when), damage: [...usual.damage, ...extra] });
  }
  if (!rider) return ways;
  const { save: _, ...plain } = usual;
  if (!usually) ways.push({ ...usual, label: labelOf(rider.gate), save: rider.save });
  else if (mostCreatures.test(rider.gate)) ways.push({ ...plain, label: 'without the save' });
  return [
    ...ways,
    ...rider.others.map(({ when, save }) => ({ ...usual, label: labelOf(when), save })),
  ];
}

const dealing = new RegExp(
  String.raw`(?:^|\b(?:creature|target)\b[^,]*? takes |\bdeals? )(an extra )?(?=${damageTerm})`,
  'i',
);

/** Damage with no roll to avoid it: an aura, a charge, Sneak Attack. Using the feature deals it. */
function readPlainDamage(sentences: string[]): Activity[] {
  for (const sentence of sentences) {
    if (/saving throw|\bsave\b|swallow|included in/i.test(sentence)) break;
    const match = dealing.exec(sentence);
    if (!match) continue;
    const text = sentence.slice(match.index + match[0].length);
    const damage = readDamage(text).find((choice) => choice.damage.length)?.damage;
    if (damage?.[0]?.dice.includes('d')) return [{ label: '', damage }];
  }
  return [];
}

const healing = new RegExp(
  String.raw`(?:\b(?:target|creature|ally)\b[^.]*? regains?|\b(?:heals?|restores?)(?: [a-z ]+ for)?) (${amount})(?: hit points| hp|\.?$)(?! at the)`,
  'i',
);

/** Spells out what a DM jots down: "+7 to hit, 2d6+4" and "8d6 fire, DC 15 Dex save for half". */
const longhand = (text: string) =>
  text
    .replace(/(to hit[,:;]? \d*d\d+(?: ?[+-] ?\d+)?)\.?$/i, '$1 damage')
    .replace(
      /^(\d+d\d[^.,]*)[.,]? \(?(DC \d+ \w+ sav[\w ]+) for half/i,
      '$2 or take $1, half damage',
    );

function readOne(jotted: string): Activity[] {
  const text = longhand(jotted.trim());
  const attacks = readAttack(text);
  if (attacks) return attacks;
  const sentences = sentencesOf(text);
  const plain = readPlainDamage(sentences);
  const forced = readSave(sentences);
  if (forced)
    return [
      ...plain,
      { label: plain.length ? 'the save' : '', damage: [], save: forced.save },
      ...forced.others.map(({ when, save }) => ({ label: labelOf(when), damage: [], save })),
    ];
  const heal = diceOf(healing.exec(text)?.[1] ?? '');
  return plain.length || !heal ? plain : [{ label: '', damage: [], heal }];
}

/** A line that opens with a title, such as "Fire Breath." or "3. Fear Ray." */
const option = /\n ?(?:[-•] |\d+[.:] )?((?:[A-Z][\w'-]* ){0,3}[A-Z][\w'-]*)\. (?=[A-Z])/;

/** The ways to roll a feature's text, the usual one first. Empty when nothing in it is rollable. */
export function readActivities(text: string): Activity[] {
  const [opening = '', ...options] = tidy(text).split(option);
  const actions = readOne(opening);
  for (let at = 0; at < options.length; at += 2)
    for (const action of readOne(options[at + 1] ?? ''))
      actions.push({ ...action, label: [options[at], action.label].filter(Boolean).join(', ') });
  return actions;
}

/** As `readActivities`, and also follows "The dragon makes a tail attack" to the action it names. */
export function activitiesOf(stats: Pick<StatBlock, 'features'>, { text }: Feature): Activity[] {
  const own = readActivities(text);
  const [, name] =
    /^(?!.* (?:can|or|and|then) )[^.,]* (?:makes (?:an?|one) (?:attack with its ([\w ]+)|([\w ]+?)(?: attack)?)|uses (?:its )?([\w ]+))\.?$/i
      .exec(text.trim())
      ?.filter(Boolean) ?? [];
  const named = name?.toLowerCase();
  if (own.length || !named) return own;
  // A limited action is not followed, because this use would not spend it.
  const action = stats.features.find(
    ({ section, name, limit }) =>
      section === 'action' && !limit && name.replace(/ \(.*/, '').toLowerCase() === named,
  );
  return action ? readActivities(action.text) : [];
}
