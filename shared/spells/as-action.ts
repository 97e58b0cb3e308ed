// Rewords a spell as a stat block would print it for one caster, so that one grammar reads both.
import { amount } from '../prose/activities/read-damage';
import { anyAbility, anyType, everywhere, pattern, sentencesOf } from '../prose/activities/wording';

export interface Figures {
  dc: number;
  attackBonus: number;
  modifier: number;
}

const withSign = (value: number) => (value < 0 ? `${value}` : `+${value}`);
const yourModifier = '(?:your spellcasting (?:ability )?modifier)';
const demand = everywhere(
  pattern`\b(makes?|succeeds? on|fails|attempts?) (an? |another |a successful )?(${anyAbility}) sav(?:ing throw|e)s?`,
);
const eachTurn = /\bend of (?:each of )?(?:its|the target's) turns?\b/i;

export function asAction(text: string, { dc, attackBonus, modifier }: Figures): string {
  let demanded = false;
  const sentences = sentencesOf(text).map((sentence) => {
    const saves =
      /\bsav(?:ing throw|e)\b/.test(sentence) && /\b(?:makes?|repeats?)\b/.test(sentence);
    if (
      demanded &&
      saves &&
      eachTurn.test(sentence) &&
      !/\bor takes?\b|condition|\bis \w+ed\b|fail/.test(sentence)
    )
      return 'It repeats the save at the end of each of its turns.';
    const worded = sentence.replace(demand, `$1 a DC ${dc} $3 saving throw`);
    demanded ||= worded !== sentence;
    return worded;
  });
  const worded = sentences
    .join(' ')
    .replace(
      everywhere(pattern`(?<=\d) (?:\+|plus) ${yourModifier}`),
      modifier ? withSign(modifier) : '',
    )
    .replace(everywhere(pattern`(${anyType} damage) equal to (${amount})`), '$2 $1')
    .replace(
      everywhere(pattern`(?:a number of )?((?:temporary )?hit points) equal to (${amount})`),
      '$2 $1',
    )
    .replace(
      /\b(Strength|Dexterity)(?: or \w+)?(?: \(\w+\))? check(?: \([^)]*\))? against your spell save DC/gi,
      `DC ${dc} $1 check`,
    )
    .replace(/\bbefore the end of/g, 'until the end of')
    .replace(/\buntil your next turn/g, 'until the start of your next turn');

  const reach = /\bmakes? (?:an?|one) (melee|ranged) spell attack/i.exec(worded);
  const hit = /\b(?:On a hit,|Hit:) /.exec(worded);
  const saveAt = worded.search(/\bDC \d+ \w+ saving/);
  if (!reach || (saveAt >= 0 && saveAt < reach.index)) return worded;
  const outcome = hit ? worded.slice(hit.index + hit[0].length) : '';
  return `${reach[1]} Spell Attack: ${withSign(attackBonus)} to hit. Hit: ${outcome}`;
}
