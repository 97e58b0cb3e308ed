import * as v from 'valibot';
import { formulaFault } from '../dice';
import { longestLine, mostHitPoints, mostRounds } from '../limits';

export const whole = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** Ids are object keys, so the pattern also keeps out `__proto__` and its kin. */
export const Id = v.pipe(v.string(), v.regex(/^(?!constructor$)[a-z][a-z0-9.-]{0,63}$/));
export const Name = v.pipe(
  v.string(),
  v.regex(/\S/, 'A name cannot be empty'),
  v.maxLength(200, 'A name can have at most 200 characters'),
);
export const Line = v.pipe(v.string(), v.maxLength(longestLine));
export const Prose = v.pipe(v.string(), v.maxLength(200_000));
export const Count = whole(0, Number.MAX_SAFE_INTEGER);
export const Points = whole(0, mostHitPoints);
export const Rounds = whole(1, mostRounds);
export const Bonus = whole(-100, 100);
export const Dc = whole(1, 100);
export const DiceText = v.pipe(
  Line,
  v.check(
    (text) => formulaFault(text) === null,
    (issue) => formulaFault(issue.input) ?? '',
  ),
);
