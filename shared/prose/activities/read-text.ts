// What a feature's own text does, without a look at the rest of its stat block.
import type { Activity } from '../../schema/activity';
import { readAttack, ridersOf } from './read-attack';
import { amount, damageTerm, diceOf, readDamage } from './read-damage';
import { onlyEnds, readDrain, readLeech } from './read-effects';
import { readSave } from './read-save';
import { anyCondition, labelOf, pattern, plainWording, sentencesOf } from './wording';

const dealing = pattern`(?:^|\b(?:creatures?|targets?|attacker|everyone|anyone|all|those)\b[^,]*? takes? |\b(?:deal(?:s|ing)?|causes|inflict(?:s|ing)) )(an (?:extra|additional) )?(?=${damageTerm})`;

/** Damage with no roll to avoid it: an aura, a charge, Sneak Attack. Using the feature deals it. */
function readPlainDamage(sentences: string[]): Activity[] {
  for (const sentence of sentences) {
    if (/saving throw|\bsave\b|swallow|included in/i.test(sentence)) break;
    const match = dealing.exec(sentence);
    if (!match) continue;
    const text = sentence.slice(match.index + match[0].length);
    const choices = readDamage(text).filter(({ damage }) => damage.length);
    if (choices[0]?.damage[0]?.dice.includes('d'))
      return choices.map(({ when, damage }, at) => ({ label: at ? labelOf(when) : '', damage }));
  }
  return [];
}

const healing = pattern`(?:\b(?:re)?gains?|\b(?:heals?|restor(?:es?|ing))(?: [a-z ]{1,40} for)?) (?:up to )?(${amount})(?:( temporary)? (?:hit points|hp)|\.?$)(?! at the| for each)`;

function readHealing(sentences: string[]): Activity[] {
  const at = sentences.findIndex((sentence) => healing.test(sentence));
  const sentence = sentences[at] ?? '';
  const match = healing.exec(sentence);
  const dice = diceOf(match?.[1] ?? '');
  if (!match || !dice || /^(?:if|while|after|at the)\b/i.test(sentence)) return [];
  const lead = sentence.slice(0, match.index);
  const others = /\b(?:targets?|creatures?|ally|allies)\b/i.test(
    /^it /i.test(lead) ? sentences.slice(0, at).join(' ') : lead,
  );
  const self = /^(?:re)?gain/i.test(match[0]) && !others;
  return [{ label: '', damage: [], [match[2] ? 'tempHp' : 'heal']: dice, ...(self && { self }) }];
}

function readOne(text: string, feature: string): Activity[] {
  const attacks = readAttack(text, feature);
  if (attacks) return attacks;
  const sentences = sentencesOf(text);
  const leech = readLeech(text);
  const forced = readSave(sentences, feature);
  if (!forced) {
    const plain = readPlainDamage(sentences);
    // An effect with no roll against it is told with its way out: an escape DC or a later save.
    const given = sentences.findIndex(
      (sentence, at) =>
        /grappled[\w ]* \(escape DC/i.test(sentence) || onlyEnds.test(sentences[at + 1] ?? ''),
    );
    const held = given < 0 ? {} : ridersOf(sentences.slice(given), feature);
    if (plain.length) return plain.map((way) => ({ ...way, ...held, ...(leech && { leech }) }));
    return held.effects ? [{ label: '', damage: [], ...held }] : readHealing(sentences);
  }

  const [plain] = forced.taken.length ? [] : readPlainDamage(forced.before);
  // "Takes 2d6 damage and must make a save" is one thing. A charge's damage and its save are too.
  const together =
    forced.spared ||
    /\b(?:and (?:\w+ ){0,2}(?:must|makes)|extra)\b/i.test(forced.before.slice(-2).join(' '));
  const damage = (together && plain?.damage) || [];
  // A drain that is told after both outcomes follows either.
  const drain =
    forced.save.onSuccess === 'half' &&
    !/\bfail[^.]*maximum(?! to)/i.test(sentences.filter((s) => !/^failure or/i.test(s)).join(' '))
      ? readDrain(sentences)
      : undefined;
  const ways = [{ when: forced.each, save: forced.save }, ...forced.others].map(
    ({ when, save }): Activity => {
      const { drain: _, ...undrained } = save;
      return {
        label: labelOf(when),
        damage,
        ...(drain && { drain }),
        save: drain ? undrained : save,
        ...(leech && { leech }),
      };
    },
  );
  const [, state] =
    /^The (engulfed|enveloped|swallowed) \w+ is/.exec(forced.before.at(-1) ?? '') ?? [];
  if (state)
    for (const way of ways)
      Object.assign(way, ridersOf([state, ...forced.before.slice(-1)], feature));
  for (
    let next = readSave(forced.after, feature);
    next && ways.length < 12;
    next = readSave(next.after, feature)
  )
    if (next.save.damage.length)
      ways.push({
        label: `the ${next.save.damage[0]?.type ?? 'later'} damage`,
        damage: [],
        save: next.save,
      });
  return plain && !together
    ? [plain, ...ways.map((way) => ({ ...way, label: way.label || 'the save' }))]
    : ways;
}

const choice = pattern`\b(?:be|is|becomes?|has the) (?:either )?((?:\w+, ){0,4}\w+,? or \w+)(?: condition)?(?=[^.]{0,40}\bchoice)`;

/** "Blinded or deafened (its choice)" is one way for each. */
function readEach(text: string, feature: string): Activity[] {
  const [whole = '', list = ''] = choice.exec(text) ?? [];
  const names = list.toLowerCase().split(/,? or |, /);
  if (!pattern`^${anyCondition}\b`.test(list)) return readOne(text, feature);
  return names.flatMap((name) =>
    readOne(text.replace(whole, `is ${name}`), name).map((way) => ({
      ...way,
      label: [name, way.label].filter(Boolean).join(', '),
    })),
  );
}

/** A line that opens with a title, such as "Fire Breath." or "3. Fear Ray." */
const option =
  /\n(?:[-•] |\d+(?:[.:]| -) )?(?!Hit|Fail|Succ|Trigger|Response|Miss|\w+ (?:Failure|Saving))((?:[A-Z][\w'-]{0,30} ){0,3}[A-Z][\w'-]{0,30})(?<!Attack|Roll)[.:] (?=[A-Z])/;
const magic =
  /\bmagic(?:al)?ly\b|\bthis magic\b|\ba magical (?!item|weapon)|\bmagical(?:,| energy)/i;

/** The ways to roll a text, the usual one first. `name` names an effect that has no other name. */
export function readActivities(text: string, name = 'affected'): Activity[] {
  const plain = plainWording(text);
  const [opening = '', ...options] = plain.split(option);
  const ways = readEach(opening, name);
  for (let at = 0; at < options.length; at += 2)
    for (const way of readEach(options[at + 1] ?? '', options[at] ?? name))
      ways.push({ ...way, label: [options[at], way.label].filter(Boolean).join(', ') });
  const magical = magic.test(opening);
  return ways.map((way) =>
    (way.attack ? way.attack.spell : magical) ? { ...way, magical: true } : way,
  );
}
