// The typed and chosen values of an activity.
import { formulaFault } from '@shared/dice';
import { mostRounds } from '@shared/limits';
import { damageText, spanText } from '@shared/prose/activities/activity-text';
import { roundsOf } from '@shared/prose/activities/wording';
import type { DamageDice } from '@shared/schema/activity';
import { conditionNames, damageTypes } from '@shared/vocabulary';
import type { Options } from '../options';
import { wholeFault, wholeIn } from '../whole';
import { choice, field } from './controls';
import type { FieldView } from './controls';

const longestName = 200;

export const words = (view: Omit<FieldView, 'kind'> = {}) =>
  field<string>(view, String, (text, refuse, { label }) =>
    text.length > longestName
      ? refuse(`“${label}” can have at most ${longestName} characters.`)
      : text,
  );

/** The rules know a condition, and the states that a cure ends, by their names in lower case. */
export const effectName = field<string>(
  { example: 'poisoned', suggests: 'conditions' },
  String,
  (text, _refuse, reading) =>
    [...conditionNames, 'dying', 'dead'].find((known) => known === text.toLowerCase()) ??
    words().read(text, reading),
);

/** It is looked for among the words of a creature's type. */
export const creatureKind = field<string>({ width: 160, example: 'elf' }, String, (text, refuse) =>
  /^(?:half.)?\p{L}{1,60}$/iu.test(text)
    ? text
    : refuse('Give one word of a type or species, such as undead or elf. Add a line for each.'),
);

export const featureName = field<string>(
  { options: 'features' },
  String,
  (text, refuse, { featureNames }) =>
    featureNames.includes(text) ? text : refuse(`It has no feature named ${text}. Choose another.`),
);

export const whole = (min: number, max: number) =>
  field<number>(
    { width: 44 },
    String,
    (text, refuse, { label }) =>
      wholeIn(text, min, max) ?? refuse(wholeFault(`“${label}”`, min, max)),
  );

export const numberFrom = (options: Options) => field<number>({ options }, String, Number);

export const oneOf = <V extends string>(
  values: readonly V[],
  text: (value: V) => string = String,
) => choice(Object.fromEntries(values.map((value) => [value, text(value)])) as Record<V, string>);

export const dice = field<string>({ width: 110, example: '2d6+3' }, String, (text, refuse) => {
  const fault = formulaFault(text);
  return fault ? refuse(fault) : text;
});

export const damage = field<DamageDice[]>({ example: '2d6+3 fire' }, damageText, (text, refuse) => {
  const parts: Required<DamageDice>[] = [];
  for (const term of text.toLowerCase().split(/,|\bplus\b|(?<=[a-z]{3} ?)\+/)) {
    const typed = term.replace(/\bdamage\b/, '').trim();
    if (!typed) continue;
    const type = damageTypes.find((each) => typed.endsWith(each)) ?? null;
    const roll = typed.slice(0, typed.length - (type?.length ?? 0)).replaceAll(' ', '');
    if (formulaFault(roll))
      return refuse(`“${typed.slice(0, 40)}” is not damage. Try 2d6+3 slashing.`);
    parts.push({ dice: roll, type });
  }
  return parts.length ? parts : refuse('Give the dice of the damage. Try 2d6+3 slashing.');
});

/** Kept in rounds, which is also what a bare number counts. */
export const span = field<number>({ width: 104 }, spanText, (text, refuse) => {
  const [, count, typed = ''] = /^(\d+) ?([a-z]*?)s?$/.exec(text.toLowerCase()) ?? [];
  const unit = ['round', 'minute', 'hour', 'day'].find((each) => each.startsWith(typed));
  const rounds = unit ? Number(count) * roundsOf('1', unit) : 0;
  if (rounds > mostRounds) return refuse('That is too long to count. Leave it blank for no end.');
  return rounds >= 1
    ? rounds
    : refuse(`“${text.slice(0, 40)}” is not a length of time. Try 3 rounds, 1 minute or 8 hours.`);
});
