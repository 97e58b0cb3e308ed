// Validates a value, and says what is wrong with it in the DM's words, never the validator's.
import * as v from 'valibot';
import { capital, listed, plural } from '../words';

type Issue = v.BaseIssue<unknown>;

export interface Fault {
  /** Where it lies, from the outside in. */
  keys: string[];
  /** Follows the field's name: "can be at most 20, not 25". */
  problem: string;
  sentence: string;
}

/** Fields whose own name would not tell a DM what is meant. A command's type may narrow one. */
const names: Record<string, string> = {
  'addCreatures.count': 'the number of creatures added at once',
  'passTime.count': 'the time to pass',
  ac: 'AC',
  amounts: 'a total',
  care: 'the bonus for care',
  cr: 'the challenge rating',
  dc: 'the DC',
  die: 'a d20 roll',
  face: 'a die roll',
  faces: 'a die roll',
  hp: 'HP',
  left: 'the number left',
  maxHp: 'maximum HP',
  maxHpChange: 'the change to maximum HP',
  on: 'the spell’s name',
  rounds: 'the number of rounds',
  slot: 'the slot’s level',
  targetIds: 'the list of targets',
  targets: 'the list of targets',
  tempHp: 'temporary HP',
  xp: 'XP',
};

function nameOf({ path }: Issue): string {
  const field = path?.findLast(({ key }) => typeof key === 'string');
  if (!field) return 'the request';
  const key = String(field.key);
  const { type } = field.input as { type?: unknown };
  const known = [`${type}.${key}`, key].find((each) => Object.hasOwn(names, each));
  return names[known ?? ''] ?? `the ${key.replace(/[A-Z]/g, ' $&').toLowerCase().slice(0, 60)}`;
}

const figure = (value: unknown) => Number(value).toLocaleString('en').replace('-', '−');

const kinds: Record<string, string> = {
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
};
const mostChoicesListed = 8;

function problemOf({ type, input, requirement, expected }: Issue): string {
  if (input == null) return 'is missing';
  if (expected === 'never') return 'cannot be given here';
  const limit = Number(requirement);
  const [one, many] = typeof input === 'string' ? ['character'] : ['entry', 'entries'];
  switch (type) {
    case 'min_value':
      return `must be at least ${figure(limit)}, not ${figure(input)}`;
    case 'max_value':
      return `can be at most ${figure(limit)}, not ${figure(input)}`;
    case 'integer':
      return 'must be a whole number';
    case 'min_length':
    case 'non_empty':
      return limit > 1 ? `needs at least ${plural(limit, one, many)}` : 'cannot be empty';
    case 'max_length':
      return `can have at most ${figure(limit)} ${many ?? `${one}s`}`;
    case 'picklist':
    case 'variant': {
      const choices = expected?.match(/[\w.-]+/g) ?? [];
      return choices.length > mostChoicesListed
        ? 'is not one that Woundkeeper knows'
        : `must be one of ${listed(choices)}`;
    }
    default:
      return kinds[type] ? `must be ${kinds[type]}` : 'is not in a form that Woundkeeper can use';
  }
}

function faultOf(issue: Issue): Fault {
  const keys = issue.path?.map(({ key }) => String(key)) ?? [];
  const own = issue.message.replace(/\.$/, '');
  if (own) return { keys, problem: `is wrong (${own})`, sentence: `${own}.` };
  const name = nameOf(issue);
  const problem = problemOf(issue);
  const hint = name === names.face && issue.input === 0 ? ' On a d10, type 10 for the 0.' : '';
  return { keys, problem, sentence: `${capital(name)} ${problem}.${hint}` };
}

/** The value as the schema gives it, or its first fault. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): { output: v.InferOutput<Schema>; fault?: undefined } | { fault: Fault } {
  // The empty message takes the place of the validator's own, and leaves those that we wrote.
  const result = v.safeParse(schema, value, { abortEarly: true, message: () => '' });
  return result.success ? { output: result.output } : { fault: faultOf(result.issues[0]) };
}
