// What a higher slot, or a cantrip's caster's level, adds to a spell.
import { amount } from '../prose/activities/read-damage';
import { anyNumber, anyType, everywhere, numberOf, pattern } from '../prose/activities/wording';
import type { Activity, DamageDice, Effect } from '../schema/activity';
import { within } from '../within';

/** `2d6+3` and twice `1d6` make `4d6+3`. */
function added(dice: string, more: string, times: number): string {
  const [, count = '1', sides] = /^(\d+)?(d\d+)?$/.exec(more) ?? [];
  const extra = Number(count) * times;
  const like = sides ? new RegExp(`^\\d+(?=${sides}\\b)`) : /(?<=^|\+)\d+$/;
  if (like.test(dice)) return dice.replace(like, (own) => String(Number(own) + extra));
  return `${dice}+${extra}${sides ?? ''}`;
}

const growth = pattern`(?:increases? by|gain|roll an additional) (?:an additional )?(${amount})(?! feet| hour| day)`;
const moreShots = /\b(?:one more|one additional|an additional) (?:dart|ray|beam)\b/i;
const moreTargets = /\b(?:one|an) additional (?:[\w-]+ )?(?:creature|humanoid|beast|target|bolt)/i;

interface Scale {
  /** The spell's words on casting it with more power. */
  higher: string;
  /** Slot levels above the spell's own, or the tiers that a cantrip's caster has passed. */
  steps: number;
  /** Dice for each step, where the words do not settle it. */
  perStep?: string | undefined;
}

export function scaled(activity: Activity, { higher, steps: levels, perStep }: Scale): Activity {
  const steps = /every (?:two|2)\b/i.test(higher) ? Math.floor(levels / 2) : levels;
  if (steps < 1) return activity;
  const result = structuredClone(activity);
  if (moreShots.test(higher) || /\btwo beams\b/i.test(higher))
    return { ...result, times: (result.times ?? 1) + steps };
  if (result.targets && moreTargets.test(higher))
    result.targets = within(result.targets + steps, 1, 99);

  const match = growth.exec(higher);
  const more = perStep ?? match?.[1]?.replace(/ /g, '');
  if (!more || !/^\d{0,2}d?\d{1,3}$/.test(more)) return result;
  const subject = higher.slice(0, match?.index);
  const named: string[] =
    subject.toLowerCase().match(everywhere(pattern`${anyType}(?= damage)`)) ?? [];
  const grow = (parts: DamageDice[] = []) => {
    const chosen =
      named.length && !/choice/.test(subject)
        ? parts.filter(({ type }) => named.includes(type ?? ''))
        : parts.slice(0, 1);
    for (const part of chosen) part.dice = added(part.dice, more, steps);
    return chosen.length > 0;
  };

  if (/damage/i.test(subject) || perStep) {
    const grown = [grow(result.damage), grow(result.save?.damage)].includes(true);
    const effects: Effect[] = [...(result.effects ?? []), ...(result.save?.effects ?? [])];
    if (!grown || /later/.test(subject)) for (const { ongoing } of effects) grow(ongoing?.damage);
  }
  for (const key of ['heal', 'tempHp', 'pool'] as const)
    if (result[key]) result[key] = added(result[key], more, steps);
  return result;
}

/** "You create three glowing darts". */
export function shotsIn(text: string): number {
  return numberOf(
    pattern`\b(?:create|hurl) (${anyNumber}) (?:\w+ )?(?:darts|rays|beams)`.exec(text)?.[1],
  );
}
