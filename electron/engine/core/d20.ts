import { Refusal } from '@shared/refusal';
import { edgeOf, faceOf, plainTest, skillTest, withEdge } from '@shared/rules/combat/d20';
import type { D20Test } from '@shared/rules/combat/d20';
import { nameOf } from '@shared/rules/names';
import type { D20Input } from '@shared/schema/d20-input';
import type { Skill } from '@shared/vocabulary';
import { signed } from '@shared/words';
import { useUp } from '../effects/toggles';
import type { Draft } from './draft';

export interface D20Roll {
  /** Null when only the total is known, or the result was forced. */
  die: number | null;
  total: number;
  /** The working, for the log. */
  text: string;
}

/** A forced or automatic result has an infinite total, so that it meets any DC or none. */
export function rollD20(draft: Draft, test: D20Test, input: D20Input = {}): D20Roll {
  if (input.force) {
    const total = input.force === 'success' ? Infinity : -Infinity;
    return { die: null, total, text: 'the DM’s ruling' };
  }
  const why = draft.reported && test.why.length ? ` (${test.why.join('; ')})` : '';
  if (test.autoFail || test.autoPass)
    return { die: null, total: test.autoFail ? -Infinity : Infinity, text: `automatic${why}` };
  test.spends.forEach((spent) => useUp(draft, spent));

  let die = input.die ?? null;
  let text = input.total === undefined ? `d20: ${die}` : `rolled ${input.total}`;
  if (die === null && input.total === undefined) {
    const edge = edgeOf(withEdge(test, input.edge));
    const first = draft.dice.roll(20);
    const second = edge ? draft.dice.roll(20) : first;
    die = edge === 'advantage' ? Math.max(first, second) : Math.min(first, second);
    text = edge ? `d20 with ${edge}: ${first}, ${second} → ${die}` : `d20: ${die}`;
  }
  // A typed total holds all the roller's own bonuses.
  let total = input.total ?? faceOf(test, die ?? 0) + test.bonus;
  if (input.total === undefined && test.bonus) text += ` ${signed(test.bonus)}`;
  const own = input.total === undefined ? test.dice : [];
  for (const dice of input.bonus === undefined ? own : [...own, input.bonus]) {
    const extra = draft.dice.formula(dice);
    total += extra.total;
    text += `, bonus ${extra.text}`;
  }
  const summed = total !== (input.total ?? die);
  return { die, total, text: (summed ? `${text} = ${total}` : text) + why };
}

/** A skill check by a creature of the campaign, or by someone whose result the DM types. */
export function rollCheck(
  draft: Draft,
  rollerId: string | undefined,
  skill: Skill,
  input?: D20Input,
): D20Roll {
  if (!rollerId) return rollD20(draft, plainTest(0), input);
  const roller = draft.creature(rollerId);
  if (roller.hp === 0) throw new Refusal(`${nameOf(roller)} is in no state to make a check.`);
  const roll = rollD20(draft, skillTest(roller, draft.rules, skill), input);
  return { ...roll, text: `${nameOf(roller)}, ${roll.text}` };
}
