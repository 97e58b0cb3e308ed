// Which activities a spell's own text gives: at its casting, and on later turns.
import type { Spell } from '../ipc/library';
import {
  anyCondition,
  anyNumber,
  everywhere,
  numberOf,
  pattern,
  sentencesOf,
} from '../prose/activities/wording';
import { isSummoning } from '../rules/actions/summons';
import type { Activity, Effect } from '../schema/activity';
import { within } from '../within';
import { spellFacts } from './spell-facts';
import type { SpellWay } from './spell-way';

const inArea =
  /\b(?:(start|end)s (?:its?|their) turn (?:there|in(?! a (?:location|space))|within|inside|on)|within the \w+ at the start of its turn)/i;
const repeatable =
  /\b(?:again|repeat (?:the|this) attack|new line|another creature|spell attack)\b/i;
const rolling = /saving throw|spell attack|\dd\d/i;
/** A save that only those who act against the spell make, as in Sanctuary. */
const provoked = /\b(?:who targets|attacker must|tries to|must first)\b/i;
const outright =
  /(?:^|\. )(?:A dart deals|(?:Each|Any|The|A) (?:creature|target)[^.,]* takes) (?:an extra )?\d/;
const several =
  /any number of (?:willing )?creatures|creatures of your choice|each creature you choose/i;
const single =
  /\b(?:touch|choose|charm|beguile|transform|toward|at|to|on|ward|surrounds?|against) (?:an?|one) (?:[\w-]+ ){0,2}(?:creature|humanoid|beast|target)|(?:^|\. )(?:an?|one) (?:\w+ )?(?:creature|humanoid|beast) (?:you|that you|of your)|\b(?:the|one) (?:willing )?(?:target|creature you touch)/i;

/** How many creatures a spell names, unless it fills an area. */
export function targetsIn(body: string, range: string): number | undefined {
  const most =
    pattern`\b(?:up to (${anyNumber})|(${anyNumber}) or fewer) (?:[\w-]+ ){0,2}(?:creatures|humanoids)`.exec(
      body,
    );
  if (most) return within(numberOf(most[1] ?? most[2]), 1, 99);
  if (several.test(body) || /\b(?:each|every) (?:creature|humanoid)/i.test(body)) return undefined;
  const opening = sentencesOf(body).slice(0, 3).join(' ');
  return single.test(opening) || (/^touch/i.test(range) && /creature/i.test(opening))
    ? 1
    : undefined;
}

/** What a spell does that rolls nothing. */
function unrolled(spell: Spell, body: string): SpellWay[] {
  if (/\b(?:returns to life|revives?)\b[^.]* with 1 hit point/i.test(body))
    return [{ cures: ['dead'], heal: '1' }];
  if (/\bbecomes stable\b/i.test(body)) return [{ cures: ['dying'] }];
  const curable = /\bend (?:either )?one [^.]*condition[^.]*/i.exec(body)?.[0].toLowerCase();
  const cures = curable?.match(everywhere(pattern`${anyCondition}`));
  if (cures) return cures.map((name) => ({ label: name, cures: [name] }));
  if (!spellFacts(spell).lasts) return [];

  const effect: Effect = { name: spell.name };
  if (/\b(?:becomes?|is) invisible until/i.test(body)) effect.with = ['invisible'];
  const others =
    several.test(body) || (!/^self/i.test(spell.range) && targetsIn(body, spell.range));
  return [{ effects: [effect], ...(!others && { self: true }) }];
}

export function readWays(
  spell: Spell,
  body: string,
  read: (text: string) => Activity[],
): SpellWay[] {
  const all = sentencesOf(body);
  const firstRoll = all.findIndex((sentence) => rolling.test(sentence));
  const first = all[firstRoll] ?? '';
  // Titled options after the first roll are other things that it can do, and do not add up.
  const title = all.findIndex(
    (sentence, at) => at > firstRoll && /^[A-Z][\w/-]*(?: [\w-]+){0,2}\.$/.test(sentence),
  );
  const text = all.slice(0, title < 0 ? undefined : title).join(' ');
  const [usual] = read(text);
  const rolls = !!(usual?.attack ?? usual?.save);
  if (isSummoning(spell.name) && (!rolls || text.includes('|')))
    return [{ summons: true, self: true }];
  // Dice with no attack or save are the spell's own only where it says so outright.
  if (
    !usual ||
    (usual.save && provoked.test(first)) ||
    (!rolls && usual.damage.length > 0 && !outright.test(text))
  )
    return unrolled(spell, body);

  const ways: SpellWay[] = [{ text }];
  if (!spellFacts(spell).lasts || !(rolls || usual.damage.length > 0)) return ways;
  const area = inArea.exec(text);
  if (area && !usual.attack) {
    // Nothing is rolled at the casting when the first roll waits for a creature's turn.
    if (inArea.test(first) && !/appears|when you cast/i.test(first)) ways[0] = { self: true };
    ways.push({ text, again: area[1]?.toLowerCase() === 'end' ? 'turnEnd' : 'turnStart' });
  }
  const later = all.find(
    (sentence) =>
      /\b(?:your|an?|magic|bonus) action\b/i.test(sentence) &&
      /\byou\b/i.test(sentence) &&
      repeatable.test(sentence),
  );
  if (later) ways.push({ text, again: /bonus action/i.test(later) ? 'bonus' : 'action' });
  return ways;
}
